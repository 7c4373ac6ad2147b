"""Sessions for staff to preview, rate and compare."""
