//! Prints what is read in each picture that is named.

use saolei_scan::{Picture, scan};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for path in std::env::args().skip(1) {
        match Picture::decode(&std::fs::read(&path)?).and_then(|picture| scan(&picture)) {
            Ok(reading) => {
                let cut: Vec<_> = reading.cut.names().collect();
                let doubtful: Vec<_> =
                    reading.doubtful.iter().map(|cell| [cell.x, cell.y]).collect();
                let (rows, counter, lattice) =
                    (reading.rows(), reading.mines_left, reading.lattice);
                println!("{path}\t{rows:?}\t{cut:?}\t{doubtful:?}\t{counter:?}\t{lattice:?}");
            }
            Err(error) => println!("{path}\t{error}"),
        }
    }
    Ok(())
}
