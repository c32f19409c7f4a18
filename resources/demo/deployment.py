from standin.deployment import embedded_deployment

__all__ = ["embedded_deployment"]
