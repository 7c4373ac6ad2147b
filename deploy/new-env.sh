#!/bin/sh
# Give .env the secrets that docker-compose.yml needs. One that is already there is never changed.
set -eu
cd "$(dirname "$0")/.."
umask 077
touch .env
chmod 600 .env
# An editor may have left the last line open.
[ -z "$(tail -c 1 .env)" ] || echo >>.env

add() {
    grep -Eq "^(export +)?$1 *= *[^[:space:]]" .env && return
    echo "$1=$2" >>.env
    echo "Added $1."
}

for name in POSTGRES_PASSWORD REDIS_PASSWORD STORAGE_KEY STORAGE_SECRET SIGNING_KEY; do
    add $name "$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')"
done
add ENCRYPTION_KEYS "$(head -c 32 /dev/urandom | base64 | tr '+/' '-_')"
add PUBLIC_URL http://localhost:8080
echo "Keep a copy of .env. Without its ENCRYPTION_KEYS, no backup can be read."
