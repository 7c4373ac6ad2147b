"""The pages for staff. Each calls the very function that answers under /v1/review."""
