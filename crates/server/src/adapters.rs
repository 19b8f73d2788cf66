//! This machine's addresses, read from the system's tables. Nothing is sent to find them.

use std::net::Ipv4Addr;

use getifs::Flags;

/// A machine full of containers has more than anybody would try.
const MOST_OFFERED: usize = 8;

#[derive(Clone, Debug)]
pub struct Adapter {
    pub name: String,
    pub address: Ipv4Addr,
    pub gateway: Option<Ipv4Addr>,
    is_tunnel: bool,
    has_default_route: bool,
}

/// Where a phone may reach us, the likeliest first.
pub fn adapters() -> Vec<Adapter> {
    let default_routes = getifs::best_local_ipv4_addrs().unwrap_or_default();
    let gateways = getifs::gateway_ipv4_addrs().unwrap_or_default();
    let mut adapters = Vec::new();
    for interface in getifs::interfaces().unwrap_or_default() {
        let (flags, index) = (interface.flags(), interface.index());
        if !flags.contains(Flags::UP | Flags::RUNNING) {
            continue;
        }
        for network in interface.ipv4_addrs().unwrap_or_default() {
            adapters.push(Adapter {
                name: interface.name().to_string(),
                address: network.addr(),
                is_tunnel: !flags.contains(Flags::BROADCAST),
                has_default_route: default_routes.iter().any(|route| route.index() == index),
                gateway: (gateways.iter().find(|gateway| gateway.index() == index))
                    .map(|gateway| gateway.addr()),
            });
        }
    }
    ranked(adapters)
}

/// A VPN takes the default route, but the phones are on the network beneath it.
fn ranked(mut adapters: Vec<Adapter>) -> Vec<Adapter> {
    adapters.retain(|adapter| !adapter.address.is_loopback() && !adapter.address.is_link_local());
    adapters.sort_by_key(|it| (it.is_tunnel, !it.has_default_route, it.gateway.is_none()));
    adapters.truncate(MOST_OFFERED);
    adapters
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is an address and what is known of it.
    fn order(found: &[(&str, &str)]) -> Vec<String> {
        let adapter = |(address, facts): &(&str, &str)| Adapter {
            name: String::new(),
            address: address.parse().unwrap(),
            is_tunnel: facts.contains("tunnel"),
            has_default_route: facts.contains("default"),
            gateway: facts.contains("gateway").then_some(Ipv4Addr::UNSPECIFIED),
        };
        let ranked = ranked(found.iter().map(adapter).collect());
        ranked
            .iter()
            .map(|adapter| adapter.address.to_string())
            .collect()
    }

    #[test]
    fn the_default_route_comes_before_a_virtual_machines_network() {
        let found = [("192.168.56.1", ""), ("10.0.0.23", "default gateway")];
        assert_eq!(order(&found), ["10.0.0.23", "192.168.56.1"]);
    }

    #[test]
    fn a_hotspot_comes_before_containers_and_a_vpn() {
        let found = [
            ("10.8.0.2", "tunnel default"),
            ("172.17.0.1", ""),
            ("172.20.10.2", "gateway"),
        ];
        assert_eq!(order(&found), ["172.20.10.2", "172.17.0.1", "10.8.0.2"]);
    }

    #[test]
    fn loopback_is_no_network() {
        assert!(order(&[("127.0.0.1", "")]).is_empty());
    }
}
