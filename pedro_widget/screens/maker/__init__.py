"""The level maker: painting and dealing levels, and gathering them into a course."""
