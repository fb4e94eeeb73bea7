"""For the classroom: tables as a student writes them, exercises, and the marking of answers."""
