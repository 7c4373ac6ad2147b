FROM python:3.11.14-slim-bookworm AS base

FROM base AS build
WORKDIR /src
COPY requirements.txt pyproject.toml ./
# The pins are only constraints, so neither the test tools nor the training extra is installed.
RUN pip install --no-cache-dir "$(grep '^uv==' requirements.txt)" \
    && python -m venv --without-pip /opt/zafu \
    && uv pip install --no-cache --compile-bytecode --python /opt/zafu/bin/python \
        -c requirements.txt -r pyproject.toml
COPY . .
RUN uv pip install --no-cache --compile-bytecode --python /opt/zafu/bin/python --no-deps .

FROM base
# llama.cpp needs OpenMP, and the health checks use wget. CrewAI needs a home that it can write to.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libgomp1 wget \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 --user-group zafu \
    && install -d -o zafu -g zafu -m 700 /data /cache
COPY --from=build /opt/zafu /opt/zafu
ENV PATH=/opt/zafu/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    ZAFU_DATA_DIR=/data \
    ZAFU_CACHE_DIR=/cache/zafu \
    HF_HOME=/cache/huggingface
USER 10001:10001
WORKDIR /home/zafu
EXPOSE 8000
HEALTHCHECK --start-period=10m \
    CMD ["wget", "-q", "-Y", "off", "-O", "/dev/null", "http://127.0.0.1:8000/healthz"]
CMD ["zafu", "serve", "--host", "0.0.0.0"]
