//! The cheapest way for anyone to wake one task: a flag and a waker.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, Wake},
};

use futures::task::AtomicWaker;

#[derive(Default)]
pub struct Bell {
    rung: AtomicBool,
    task: AtomicWaker,
}

impl Bell {
    pub fn ring(&self) {
        self.ring_quietly();
        self.task.wake();
    }

    /// For the task itself, which is awake.
    pub fn ring_quietly(&self) {
        self.rung.store(true, Ordering::Release);
    }

    /// Ready once for however many rings there have been.
    pub fn poll_rung(&self, context: &Context<'_>) -> Poll<()> {
        self.task.register(context.waker());
        if self.rung.swap(false, Ordering::AcqRel) { Poll::Ready(()) } else { Poll::Pending }
    }
}

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.ring();
    }
}
