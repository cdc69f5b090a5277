//! A flag that one task waits for. A wait that is begun again and again costs less than tokio's
//! `Notify`, which takes a lock to begin and another to give up.

use std::{
    future::poll_fn,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, Wake},
};

use futures::task::AtomicWaker;

#[derive(Default)]
pub(super) struct Signal {
    is_raised: AtomicBool,
    waiter: AtomicWaker,
}

impl Signal {
    pub fn raise(&self) {
        self.is_raised.store(true, Ordering::Release);
        self.waiter.wake();
    }

    /// Lowers it again. Dropping the wait loses nothing.
    pub fn raised(&self) -> impl Future<Output = ()> {
        poll_fn(|context| self.poll(context))
    }

    pub fn poll(&self, context: &Context<'_>) -> Poll<()> {
        if !self.take() {
            self.waiter.register(context.waker());
            // A raise since the first look has woken nobody.
            if !self.take() {
                return Poll::Pending;
            }
        }
        Poll::Ready(())
    }

    fn take(&self) -> bool {
        self.is_raised.load(Ordering::Acquire) && self.is_raised.swap(false, Ordering::AcqRel)
    }
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.raise();
    }
}
