"""The operator's own documents, which answers may cite."""
