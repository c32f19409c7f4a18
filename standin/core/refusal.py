"""How the stand-in says no, to a caller of a route or to the model that called a tool."""


class RefusalError(Exception):
    def __init__(self, code: str, message: str = "", status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status
