from standin.options import Options

__all__ = ["Options"]
