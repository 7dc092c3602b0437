//! The main menu, and then each screen that was opened from the one before.

use crate::Request;
use crate::screens::{MainMenu, Navigation, Quitting, Screen};
use crate::transition::Manner;
use crate::ui::{Attention, Services, Ui};

struct Layer {
    screen: Box<dyn Screen>,
    /// Where the screen above was opened from.
    left_at: Attention,
}

impl From<Box<dyn Screen>> for Layer {
    fn from(screen: Box<dyn Screen>) -> Self {
        Self { screen, left_at: Attention::default() }
    }
}

/// It is never empty.
pub(crate) struct Stack(Vec<Layer>);

impl Stack {
    pub(crate) fn new(services: &Services) -> Self {
        Self(vec![Layer::from(Box::new(MainMenu::new(services)) as Box<dyn Screen>)])
    }

    pub(crate) fn top(&mut self) -> &mut dyn Screen {
        &mut *self.top_layer().screen
    }

    /// Puts screens straight above the main menu, and under any others.
    pub(crate) fn slip_under(&mut self, screens: impl IntoIterator<Item = Box<dyn Screen>>) {
        self.0.splice(1..1, screens.into_iter().map(Layer::from));
    }

    /// Returns whether the program can end with nothing lost. If not, the player is asked first.
    pub(crate) fn may_quit(&mut self, services: &mut Services) -> bool {
        if self.0.iter().any(|layer| layer.screen.has_unsaved_work()) {
            while !self.top().has_unsaved_work() {
                self.navigate(Navigation::Back, services);
            }
            self.top().ask_to_quit();
            return false;
        }
        self.save_all(services);
        let is_saved = services.unsaved().is_none();
        if !is_saved {
            self.navigate(Navigation::Open(Box::<Quitting>::default()), services);
        }
        is_saved
    }

    /// Leaves every screen, which ends any run, and tries to save all that is waiting.
    pub(crate) fn save_all(&mut self, services: &mut Services) {
        self.navigate(Navigation::Restart(Vec::new()), services);
        services.save_afresh();
    }

    /// Passes the player's attention to the screen that `navigation` is about to lead to, and says
    /// how the picture should follow it. Going back returns to the button that led away.
    pub(crate) fn hand_over(&mut self, navigation: &Navigation, ui: &Ui) -> Manner {
        let attention = ui.attention();
        ui.drop_focus();
        match navigation {
            Navigation::Dissolve => Manner::Fade,
            Navigation::Back => {
                let below = self.0[self.0.len().saturating_sub(2)].left_at;
                ui.restore(below);
                Manner::BackInto(below.place)
            }
            _ => {
                self.top_layer().left_at = attention;
                Manner::OutOf(attention.place)
            }
        }
    }

    pub(crate) fn navigate(&mut self, navigation: Navigation, services: &mut Services) {
        match navigation {
            Navigation::Open(screen) => self.0.push(screen.into()),
            Navigation::Replace(screen) => {
                self.leave_top(services);
                self.0.push(screen.into());
            }
            Navigation::Restart(screens) => {
                while self.leave_top(services) {}
                self.slip_under(screens);
            }
            Navigation::Dissolve => {}
            Navigation::Back => {
                self.leave_top(services);
                self.top().resume(services);
            }
            Navigation::Quit => {
                if self.may_quit(services) {
                    services.requests.push(Request::Quit);
                }
            }
        }
    }

    fn top_layer(&mut self) -> &mut Layer {
        self.0.last_mut().expect("the main menu is never left")
    }

    /// Leaves the top screen, unless it is the main menu. Returns whether it did.
    fn leave_top(&mut self, services: &mut Services) -> bool {
        let is_above_the_menu = self.0.len() > 1;
        let top = self.0.pop_if(|_| is_above_the_menu);
        top.map(|mut top| top.screen.leave(services)).is_some()
    }
}
