//! A list that never allocates in a tick, even after the game is cloned.

use std::ops::{Deref, DerefMut};

/// A `Vec` whose clones keep its capacity, which a plain `Vec`'s do not.
#[derive(Debug)]
pub(crate) struct Reserved<T>(Vec<T>);

impl<T> Reserved<T> {
    pub(crate) fn new(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }
}

impl<T: Clone> Clone for Reserved<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.0.capacity());
        copy.extend_from_slice(self);
        copy
    }
}

impl<T> Deref for Reserved<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Reserved<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}
