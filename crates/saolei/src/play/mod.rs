//! `saolei play`: serves the page on loopback and opens it.

mod assets;

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::extract::Request;
use tokio::net::TcpListener;

use self::assets::Assets;
use crate::{output, site};

pub const PORT: u16 = 9910;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The port on 127.0.0.1, or 0 for any free one. The browser keeps records for each port apart
    #[arg(long, value_name = "N", default_value_t = PORT)]
    port: u16,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args) -> Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve(args))
}

async fn serve(args: &Args) -> Result<()> {
    let (port, address) = (args.port, SocketAddr::from((Ipv4Addr::LOCALHOST, args.port)));
    let listener = match TcpListener::bind(address).await {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
            // Moving to another port unasked would make the player's records seem to vanish.
            if !is_saolei(address).unwrap_or(false) {
                bail!(
                    "another program is using port {port}. Stop it, or choose a port with --port. \
                     The browser keeps records for each port apart, so keep to the one you choose"
                );
            }
            announce(args, "Saolei is already running at", address, "");
            return Ok(());
        }
        bound => {
            bound.with_context(|| format!("cannot use port {port}; choose one with --port"))?
        }
    };
    let stopped = stop_signal()?;
    let assets = Arc::new(Assets::new(site::FILES));
    let warming = Arc::clone(&assets);
    // The browser takes longer to start than this does to finish.
    std::thread::spawn(move || warming.compress());
    announce(args, "Saolei is at", listener.local_addr()?, "\nPress Ctrl-C to stop.");

    let respond = async move |request: Request| assets.respond(&request);
    // Every answer is written at once from memory, so there is no work to wait for.
    tokio::select! {
        served = axum::serve(listener, axum::Router::new().fallback(respond)) => Ok(served?),
        () = stopped => Ok(()),
    }
}

fn announce(args: &Args, before: &str, address: SocketAddr, after: &str) {
    let url = format!("http://{address}/");
    // The game is still worth serving if nobody reads this.
    _ = writeln!(io::stdout(), "{before} {url}{after}");
    if !args.no_open && open::that_detached(&url).is_err() {
        output::warn(format_args!("no browser could be started: open {url} in one"));
    }
}

/// Listens from now on for Ctrl-C, and for a service manager's request to stop.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

/// Whether the program that holds `address` signs its answers as we do.
fn is_saolei(address: SocketAddr) -> io::Result<bool> {
    const PATIENCE: Duration = Duration::from_secs(2);
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let request = format!("HEAD / HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    let mut answer = String::new();
    stream.take(4096).read_to_string(&mut answer)?;
    Ok(answer.lines().any(|line| line.starts_with("server: saolei/")))
}
