"""The Expert-Alignment crew, which drafts templates for experts to review."""
