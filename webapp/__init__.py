"""The game as a web application. Nothing in here is a public interface."""
