//! Cargo's build script. It gives the Windows program its icon, and the version that its properties show.

fn main() -> std::io::Result<()> {
    const ICON: &str = "assets/desktop/xiangqi.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Xiangqi")
        .set("FileDescription", "Xiangqi")
        .compile()
}
