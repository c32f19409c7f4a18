import runpy

if __name__ == "__main__":
    runpy.run_module("standin.models", run_name="__main__")
