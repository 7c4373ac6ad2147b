# For openapi-python-client, which reads only JSON, text and plain bytes.
content_type_overrides:
  application/vnd.apple.mpegurl: text/plain
  application/x-ndjson: application/octet-stream
  application/zip: application/octet-stream
  audio/aac: application/octet-stream
  audio/mp4: application/octet-stream
  audio/wav: application/octet-stream
  image/jpeg: application/octet-stream
post_hooks: []
