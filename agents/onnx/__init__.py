"""Just enough of the ONNX format to keep the two encoders small in memory."""
