//! A stream that is polled only once it has asked to be.
//!
//! A task that waits on several things polls them all whenever one wakes it. For a connection that
//! is woken to send a frame, polling the rest would cost more than making the frame.

use std::{
    sync::Arc,
    task::{Context, Poll, Wake, Waker},
};

use futures::{Stream, StreamExt};
use tokio::sync::Notify;

pub struct Gated<S> {
    pub inner: S,
    gate: Arc<Gate>,
}

struct Gate(Notify);

impl Wake for Gate {
    fn wake(self: Arc<Self>) {
        self.0.notify_one();
    }
}

impl<S: Stream + Unpin> Gated<S> {
    pub fn new(inner: S) -> Self {
        let gate = Arc::new(Gate(Notify::new()));
        gate.0.notify_one();
        Self { inner, gate }
    }

    /// Dropping the wait loses no item.
    pub async fn next(&mut self) -> Option<S::Item> {
        loop {
            self.gate.0.notified().await;
            let waker = Waker::from(self.gate.clone());
            if let Poll::Ready(item) = self.inner.poll_next_unpin(&mut Context::from_waker(&waker))
            {
                self.gate.0.notify_one();
                return item;
            }
        }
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
