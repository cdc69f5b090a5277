//! A stream that is polled only once it has asked to be.
//!
//! A task that waits on several things polls them all whenever one wakes it. For a connection that
//! is woken to send a frame, polling the rest would cost more than making the frame.

use std::{
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, Waker, ready},
};

use futures::{Stream, StreamExt};

use crate::bell::Bell;

pub struct Gated<S> {
    pub inner: S,
    bell: Arc<Bell>,
}

impl<S> Gated<S> {
    pub fn new(inner: S) -> Self {
        let bell: Arc<Bell> = Arc::default();
        bell.ring_quietly();
        Self { inner, bell }
    }
}

impl<S: Stream + Unpin> Stream for Gated<S> {
    type Item = S::Item;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<S::Item>> {
        ready!(self.bell.poll_rung(context));
        let waker = Waker::from(self.bell.clone());
        let next = ready!(self.inner.poll_next_unpin(&mut Context::from_waker(&waker)));
        self.bell.ring_quietly();
        Poll::Ready(next)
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
