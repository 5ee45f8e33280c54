mod facing;
mod pictures;
