//! The flags that give a position and its goal.
