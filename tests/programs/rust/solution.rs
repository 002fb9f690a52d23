// A correct solution. Tests derive wrong ones from it by replacing pieces of its text.
use std::io::Read;

#[derive(Clone, Copy, Default)]
struct Shark {
    speed: usize,
    dir: usize,
    size: usize,
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, cols, count) = (next(), next(), next());
    let mut sea = vec![Shark::default(); rows * cols];
    for _ in 0..count {
        let cell = (next() - 1) * cols + next() - 1;
        sea[cell] = Shark { speed: next(), dir: next(), size: next() };
    }
    let mut total = 0;
    for fisher in 0..cols {
        if let Some(s) = sea.iter_mut().skip(fisher).step_by(cols).find(|s| s.size > 0) {
            total += std::mem::take(&mut s.size);
        }
        let mut moved = vec![Shark::default(); rows * cols];
        for (cell, s) in sea.iter_mut().enumerate().filter(|(_, s)| s.size > 0) {
            let (row, col, vertical) = (cell / cols, cell % cols, s.dir <= 2);
            let (from, last) = if vertical { (row, rows - 1) } else { (col, cols - 1) };
            let start = if s.dir == 2 || s.dir == 3 { from } else { 2 * last - from };
            let phase = (start + s.speed) % (2 * last);
            let forward = phase < last;
            let to = if forward { phase } else { 2 * last - phase };
            s.dir = [[4, 3], [1, 2]][vertical as usize][forward as usize];
            let target = if vertical { to * cols + col } else { row * cols + to };
            if moved[target].size < s.size {
                moved[target] = *s;
            }
        }
        sea = moved;
    }
    // BEFORE THE ANSWER
    println!("{}", total);
}
