//! The app's one memory of earlier sittings, and the screens that show it.

use super::App;
use crate::{people::KnownPeople, store::Memory, text::Paths, ui::Screen};

impl App {
    /// Reads as many saves as is quick. In a large folder, a job then reads them all.
    pub(super) fn recall(&mut self) {
        self.save();
        self.take_memory(self.saves.store.glance());
    }

    /// This waits for all the saves to be read, unless they have been since the last match.
    pub(super) fn everyone(&mut self) -> KnownPeople {
        if self.table.is_some() || !self.memory.is_whole {
            self.save();
            self.take_memory(self.saves.store.recall(&|| false));
        }
        match &self.table {
            Some(table) => table.current.people_with(&self.memory),
            None => self.memory.people.clone(),
        }
    }

    pub(super) fn is_recalling(&self) -> bool {
        self.table.is_none() && !self.memory.is_whole && self.has_recalled
    }

    pub(super) fn take_memory(&mut self, memory: Memory) {
        for screen in &mut self.screens {
            screen.remember(&memory, &self.settings);
        }
        let is_at_home = self.table.is_none() && self.screens.len() == 1;
        if let Some(Err(error)) = memory.to_continue().map(|entry| &entry.contents)
            && is_at_home
        {
            self.notice = Some(self.settings.lang.load_error(error, Paths::FileName));
        }
        self.memory = memory;
        self.has_recalled = true;
    }

    pub(super) fn open_with_memory(&mut self, mut screen: impl Screen + 'static) {
        screen.remember(&self.memory, &self.settings);
        self.open(screen);
    }
}
