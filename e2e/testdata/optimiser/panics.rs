// Drops during unwinding, and the checks that must still panic.
use std::cell::Cell;
use std::panic::{catch_unwind, AssertUnwindSafe};

struct Counted<'a>(&'a Cell<u32>, u32);
impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.set(self.0.get().wrapping_mul(31).wrapping_add(self.1));
    }
}

fn work(n: usize, drops: &Cell<u32>, progress: &mut [usize; 4]) -> i32 {
    let _outer = Counted(drops, 1);
    let items: Vec<Box<Counted>> = (0..3).map(|i| Box::new(Counted(drops, 10 + i))).collect();
    for i in 0..n % 7 {
        progress[i] += n;
    }
    let parsed: Option<i32> = ["12", "x", "-2147483648"][n % 3].parse().ok();
    parsed.unwrap() / (n as i32 % 4 - 1) + items.len() as i32
}

fn main() {
    std::panic::set_hook(Box::new(|_| {}));
    let (drops, mut progress, mut results) = (Cell::new(0), [0; 4], Vec::new());
    for n in std::env::args().count()..40 {
        results.push(catch_unwind(AssertUnwindSafe(|| work(n, &drops, &mut progress))).ok());
    }
    println!("{:?} {:?} {}", results, progress, drops.get());
}
