//! The addresses by which other devices can reach this machine.

use std::net::{IpAddr, SocketAddr};

/// How the names begin of the interfaces that lead only to containers and virtual machines.
const INWARD: [&str; 9] =
    ["br-", "cni", "docker", "lxcbr", "lxdbr", "podman", "vboxnet", "virbr", "vmnet"];

/// One address of a network interface that is up.
#[derive(Clone, Debug)]
pub struct Interface {
    pub name: String,
    pub address: IpAddr,
    /// Whether it is a tunnel, as a VPN is.
    pub tunnel: bool,
}

impl Interface {
    pub(super) fn all() -> Vec<Self> {
        let found = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        // A tunnel's state is often unknown.
        let up = found.filter(|found| found.is_oper_up() || found.is_p2p());
        up.map(|up| Self { address: up.ip(), tunnel: up.is_p2p(), name: up.name }).collect()
    }

    fn leads_out(&self) -> bool {
        let link_local = match self.address {
            IpAddr::V4(address) => address.is_link_local(),
            IpAddr::V6(address) => address.is_unicast_link_local(),
        };
        let inward = INWARD.iter().any(|start| self.name.starts_with(start));
        !(self.address.is_loopback() || link_local || inward)
    }

    /// Lowest for what is most likely a home's own network.
    fn rank(&self) -> (bool, u8) {
        let kind = match self.address {
            IpAddr::V4(address) if address.octets().starts_with(&[192, 168]) => 0,
            IpAddr::V4(address) if address.is_private() => 1,
            IpAddr::V4(_) => 2,
            IpAddr::V6(_) => 3,
        };
        (self.tunnel, kind)
    }
}

/// The origins at which other devices reach a server that listens on `bound`, the likeliest first.
pub fn origins(bound: SocketAddr, mut interfaces: Vec<Interface>) -> Vec<String> {
    let origin = |address| format!("http://{}", SocketAddr::new(address, bound.port()));
    match bound.ip() {
        address if address.is_loopback() => Vec::new(),
        address if address.is_unspecified() => {
            interfaces.retain(|it| it.leads_out() && (bound.is_ipv6() || it.address.is_ipv4()));
            interfaces.sort_by_key(Interface::rank);
            interfaces.iter().map(|it| origin(it.address)).collect()
        }
        address => vec![origin(address)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_a_laptop(bound: &str) -> Vec<String> {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("virbr0", "192.168.122.1"),
            ("wg0", "192.168.9.2"),
            ("eth0", "169.254.3.4"),
            ("wlan0", "fe80::1"),
            ("wlan0", "fd00::7"),
            ("eth1", "10.0.0.5"),
            ("wlan0", "192.168.1.20"),
        ];
        let interfaces = interfaces.map(|(name, address)| Interface {
            name: name.to_owned(),
            address: address.parse().unwrap(),
            tunnel: name == "wg0",
        });
        origins(bound.parse().unwrap(), interfaces.into())
    }

    #[test]
    fn the_homes_network_comes_first_and_dead_ends_are_left_out() {
        let [home, wired, vpn] =
            ["192.168.1.20", "10.0.0.5", "192.168.9.2"].map(|host| format!("http://{host}:81"));
        assert_eq!(on_a_laptop("0.0.0.0:81"), [&*home, &wired, &vpn]);
        assert_eq!(on_a_laptop("[::]:81"), [&*home, &wired, "http://[fd00::7]:81", &vpn]);
    }

    #[test]
    fn a_server_on_one_address_is_reached_only_there() {
        assert_eq!(on_a_laptop("10.0.0.5:81"), ["http://10.0.0.5:81"]);
        assert!(on_a_laptop("127.0.0.1:81").is_empty() && on_a_laptop("[::1]:81").is_empty());
    }
}
