"""Scripted models behind the OpenAI and Anthropic protocols. Like a model, each sees only its request."""
