"""Guesses at passwords and codes count on every node, so more nodes allow no more of them.

Those that reach several nodes within one heartbeat all pass, and then lengthen the wait.
"""

from tertulia.server.cluster.cluster import Cluster
from tertulia.server.limits import Limits, Rate


def share_guesses(limits: Limits, cluster: Cluster) -> None:
    def share(topic: str, rate: Rate) -> None:
        rate.tell_peers = lambda spent: cluster.peers and cluster.tell_peers(topic, spent)
        cluster.subscribe(topic, lambda spent: rate.count(*spent))

    share("password", limits.passwords)
    share("attempt-at-name", limits.attempts_at_name)
    share("attempt-from-address", limits.attempts_from_address)
    share("wrong-code", limits.wrong_codes)
    share("wrong-invitation", limits.wrong_invitations)
