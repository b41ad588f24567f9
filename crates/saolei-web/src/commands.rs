//! What each button and shortcut does. A button names its command in `data-do`.

use saolei_app::layout::Zoom;
use saolei_app::records::{Mode, Origin};
use saolei_rules::Status;

use crate::app::{App, Screen};
use crate::dialogs;
use crate::dom::{self, El, el};

pub fn listen() {
    dom::on(&dom::document(), "click", |app, event| match El::around(event, "[data-do]") {
        Some(button) => app.run(&button.get("data-do")),
        None => app.devices.idle = true,
    });
    dom::on(&dom::document(), "change", |app, event| {
        let Some(control) = El::around(event, "[data-setting]") else { return };
        let key = control.get("data-setting");
        let value = match control.get("type").as_str() {
            "checkbox" => {
                if control.property("checked").is_truthy() { "on" } else { "off" }.to_owned()
            }
            _ => control.value(),
        };
        app.change_setting(&key, &value);
    });
}

impl App {
    /// Runs `name` or `name:argument`, asking first if it would cost something unforeseen.
    pub fn run(&mut self, command: &str) {
        let (about, status) = (self.session.about(), self.session.status());
        let begun =
            status == Status::Playing || (status == Status::Ready && about.origin != Origin::Fresh);
        let at_stake = begun && about.unranked().is_none();
        match command {
            "reset-statistics" => self.confirm("confirm.reset", command),
            "no-guess" | "fair" if at_stake && status == Status::Playing => {
                self.confirm("confirm.mode", command)
            }
            "watch" if at_stake => self.confirm("confirm.watch", command),
            _ => self.carry_out(command),
        }
    }

    fn carry_out(&mut self, command: &str) {
        let (name, argument) = command.split_once(':').unwrap_or((command, ""));
        let number = argument.parse::<i64>().unwrap_or(0);
        match name {
            "confirmed" => {
                dialogs::close_top();
                self.carry_out(argument);
            }
            "new" => self.new_game(self.session.about().level),
            "level" => argument.parse().into_iter().for_each(|level| self.new_game(level)),
            "no-guess" => self.toggle_mode(Mode::NoGuess),
            "fair" => self.toggle_mode(Mode::Fair),
            "daily" => argument.parse().into_iter().for_each(|level| self.start_daily(level)),
            "retry" => self.play_on(false),
            "play-on" => self.play_on(true),
            "pause" => self.toggle_pause(),
            "undo" => self.undo(),
            "whole-board" => self.play.whole_board ^= true,
            "cancel" => self.cancel_solver(),
            "tap-flags" => self.change_setting("tap_flags", argument),
            "fit" => self.board.zoom_to(Zoom::Fit),
            "zoom" => self.board.zoom_by(if number > 0 { 1.25 } else { 0.8 }),
            "hint" => self.hint(),
            "step" => self.coach_step(number as isize),
            "close-coach" => self.coach.close(),
            "odds" => self.toggle_odds(),
            "watch" => self.toggle_watching(),
            "back" => self.show_screen(Screen::Play),
            "replay" => self.show_replay(self.session.record().clone()),
            "replay-toggle" => self.toggle_replay(),
            "replay-step" => self.step_replay(number > 0),
            "replay-note" => self.show_note(number as usize),
            "analyse" => self.analyse_current(),
            "brush" => self.choose_brush(number as u8),
            "analysis-clear" => self.clear_analysis(),
            "analysis-save" => self.save_position(),
            "practice" => self.next_puzzle(argument),
            "solution" => self.show_solution(),
            "dialog" => self.open_dialog(argument),
            "close" => dialogs::close_top(),
            "reset-statistics" => self.reset_statistics(),
            "history-more" => self.show_more_history(),
            "history-game" => self.show_stored_game(number as u64),
            "pick" => el(argument).click(),
            "copy-link" => self.copy_link(),
            "export" => self.export(argument),
            "backup" => self.back_up(),
            "csv" => self.export_csv(),
            "dismiss" => self.dismiss_notice(),
            _ => {}
        }
    }
}
