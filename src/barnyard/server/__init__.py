"""Serves the tables and the page: storage, routes and sockets."""
