//! A stream that is polled only once it has asked to be.
//!
//! A task that waits on several things polls them all whenever one wakes it. For a connection that
//! is woken to send a frame, polling the rest would cost more than making the frame.

use std::{
    future::poll_fn,
    sync::Arc,
    task::{Context, Waker, ready},
};

use futures::{Stream, StreamExt};

use super::signal::Signal;

pub struct Gated<S> {
    pub inner: S,
    gate: Arc<Signal>,
    /// Whether the stream has yet to say that it has nothing.
    is_open: bool,
}

impl<S: Stream + Unpin> Gated<S> {
    pub fn new(inner: S) -> Self {
        Self { inner, gate: Arc::default(), is_open: true }
    }

    /// Dropping the wait loses no item.
    pub async fn next(&mut self) -> Option<S::Item> {
        poll_fn(|context| {
            loop {
                if !self.is_open {
                    ready!(self.gate.poll(context));
                }
                let waker = Waker::from(self.gate.clone());
                let item = self.inner.poll_next_unpin(&mut Context::from_waker(&waker));
                self.is_open = item.is_ready();
                if self.is_open {
                    return item;
                }
            }
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use futures::{FutureExt, channel::mpsc, stream::poll_fn};

    use super::*;

    #[test]
    fn it_loses_no_item_and_is_left_alone_while_it_has_none() {
        let ((sender, mut items), polls) = (mpsc::unbounded(), Cell::new(0));
        let mut gated = Gated::new(poll_fn(|context| {
            polls.set(polls.get() + 1);
            items.poll_next_unpin(context)
        }));
        let mut three = || [(); 3].map(|()| gated.next().now_or_never());
        assert_eq!((three(), polls.get()), ([None; 3], 1));
        [1, 2].into_iter().for_each(|item| sender.unbounded_send(item).unwrap());
        assert_eq!(three(), [Some(Some(1)), Some(Some(2)), None]);
        drop(sender);
        assert_eq!(three()[0], Some(None));
    }
}
