"""A campaign, from its plan to its decision. Each package imports only those before it in the graph."""
