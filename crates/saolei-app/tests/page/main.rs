//! The whole page, driven as a player would drive it, in a model of a browser.

mod browser;
mod driver;

mod analysis;
mod challenges;
mod clicks;
mod course;
mod daily;
mod deleting;
mod files;
mod habits;
mod help;
mod jobs;
mod keeping;
mod leaving;
mod lessons;
mod model;
mod pictures;
mod play;
mod progress;
mod puzzles;
mod reading;
mod records;
mod replay;
mod season;
mod shell;
mod speed;
mod tabs;
mod upgrades;
