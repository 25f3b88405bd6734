"""Lost browsers, sign-ins, joined guests, claims, renames and sharers, in any order."""

from collections import Counter
from contextlib import suppress

import pytest
from django.core.cache import cache
from django.db import transaction
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from cards.bits import to_codes
from config.core.errors import Refusal
from daifugo.clubs.selectors.clubs import get_club
from daifugo.clubs.selectors.credits import credits_to_approve
from daifugo.clubs.services import clubs, credits, members, recovery, tables
from daifugo.models import Claim, Participant, Placing, PlayedBy
from daifugo.selectors.games import get_current_game
from daifugo.selectors.visibility import GameView
from daifugo.services.evenings import claims, queueing
from daifugo.services.games import SeatPlan
from daifugo.services.moves import apply_move
from tests.support.accounts import Phone
from tests.support.evenings import RULES, first_move, short_deals

MEMBERS = {"Aki": 1, "Ben": 2, "Chie": 3, "Emi": 4}  # Aki owns the club. Emi has no phone.
careless = st.sampled_from(["Ben", "Chie"])
someone = st.sampled_from(["Aki", "Ben", "Chie"])


class ClubNight(RuleBasedStateMachine):
    """It keeps its own account of who is who, which owes nothing to names or credits."""

    @initialize()
    def open(self):
        self.savepoint = transaction.savepoint()
        self.phones, self.whose, self.codes = {}, {}, {}
        self.brought, self.dealt_to, self.players = {}, {}, {}
        for name in ("Aki", "Ben", "Chie"):
            self.buy_a_phone(name)
            self.codes[name] = self.phones[name].make("code")
        self.club_id = clubs.create_club(guest=self.guest("Aki"), name="Friday", nickname="Aki").pk
        for name in ("Ben", "Chie"):
            members.join(**self.by(name), nickname=name)
        members.add_member(**self.by("Aki"), nickname="Emi")
        seats = [SeatPlan(name="Aki"), SeatPlan(), SeatPlan()]
        options = {"rules": RULES, "round_count": None, "bot_delay_ms": 0}
        self.id = tables.open_table(**self.by("Aki"), seats=seats, **options).pk
        for name in ("Ben", "Chie"):
            tables.sit_down(**self.by(name), game_id=self.id)
        self.brought = {seat.participant_id: (seat.name, seat.name) for seat in self.table.players}

    def buy_a_phone(self, name):
        cache.clear()  # The rates.
        self.phones[name] = Phone(name)
        self.whose[self.guest(name).pk] = name

    def guest(self, name):
        return self.phones[name].guest

    def by(self, name):
        return {"club_id": self.club_id, "guest": self.guest(name)}

    @property
    def table(self):
        return get_current_game(self.id)

    @property
    def club(self):
        return get_club(self.club_id)

    def person_in(self, place):
        """Whoever sat down there, while it is on a phone of the one who brought them."""
        person, bringer = self.brought.get(getattr(place, "participant_id", place.pk), (None, None))
        holder = self.whose.get(place.holder_id)
        return person if holder == bringer else holder

    def note_newcomer(self, person, bringer):
        for key in Participant.objects.filter(evening=self.id, bot="").values_list("pk", flat=True):
            self.brought.setdefault(key, (person, bringer))

    @rule(name=someone)
    def sit_down(self, name):
        with suppress(Refusal):
            if self.club.member_for(self.guest(name)):
                tables.sit_down(**self.by(name), game_id=self.id)
            else:
                queueing.queue(game_id=self.id, guest=self.guest(name), name=f"{name} again")
        self.note_newcomer(name, name)

    @rule(name=someone, sharer=st.sampled_from(["Emi", "Cousin"]))
    def share_a_phone(self, name, sharer):
        with suppress(Refusal):
            if sharer in MEMBERS:
                tables.sit_down(**self.by(name), game_id=self.id, number=MEMBERS[sharer])
            else:  # Under a member's nickname, which must mislead nothing.
                tables.seat_visitor(**self.by(name), game_id=self.id, name="Chie")
        self.note_newcomer(sharer, name)

    @rule(name=careless)
    def sit_out(self, name):
        with suppress(Refusal):
            queueing.sit_out(game_id=self.id, guest=self.guest(name))

    @rule(name=careless)
    def lose_the_phone(self, name):
        self.buy_a_phone(name)

    @rule(name=careless, and_join=st.booleans())
    def sign_in(self, name, and_join):
        cache.clear()
        phone = self.phones[name]
        phone.type_code(self.codes[name])
        shown = phone.get("/me/join/").context
        if and_join and shown["earlier"]:
            form = {"guest": shown["guest"].username, "other": shown["earlier"].username}
            assert phone.post("/me/join/", form).status_code == 302
            self.codes[name] = phone.make("code")
        assert self.whose[phone.guest.pk] == name

    @rule(name=careless)
    def use_an_owners_link(self, name):
        secret = recovery.issue_link(**self.by("Aki"), number=MEMBERS[name])
        recovery.redeem_link(secret=secret, guest=self.guest(name))

    @rule(name=careless, seat=st.integers(1, 3))
    def claim_a_seat(self, name, seat):
        """Not always their own, and the host approves without looking."""
        with suppress(Refusal):
            claim = claims.claim_seat(game_id=self.table.pk, guest=self.guest(name), seat=seat)
            claims.approve(game_id=self.id, guest=self.guest("Aki"), claim=claim.pk)

    @rule(name=careless)
    def undo_a_claim(self, name):
        for claim in Claim.objects.filter(holder=self.guest(name)):
            with suppress(Refusal):
                claims.undo(game_id=self.id, guest=self.guest(name), claim=claim.pk)

    @rule()
    def approve_what_is_true(self):
        for credit in credits_to_approve(self.club):
            if MEMBERS.get(self.person_in(credit.person)) == credit.member.number:
                holder = credit.person.guest_id
                credits.approve_credit(**self.by("Aki"), number=credit.pk, holder=holder)

    @rule(
        name=st.sampled_from(list(MEMBERS)), nickname=st.sampled_from([*MEMBERS, "Cousin", "Zed"])
    )
    def rename(self, name, nickname):
        with suppress(Refusal):
            members.change_member(**self.by("Aki"), number=MEMBERS[name], nickname=nickname)

    @rule()
    def move(self):
        game, counted = self.table, self.club.round_count
        if game.turn is None:
            return
        self.each_sees_only_what_was_dealt_to_their_own_phone()
        waiting = {credit.person.pk for credit in credits_to_approve(self.club)}
        apply_move(game=game, move=first_move(game))
        if placings := list(Placing.objects.filter(game=game, round=game.round)):
            self.check_the_credit(game, placings, counted, waiting)

    @rule()
    def finish_the_round(self):
        played = self.table.rounds_played
        while self.table.turn is not None and self.table.rounds_played == played:
            self.move()

    def check_the_credit(self, game, placings, counted, waiting):
        """Nobody else's round counts for a member, and theirs does unless a page says why not."""
        rounds = self.club.rounds.filter(number__gt=counted)
        credited = {p.member.number: p.place for each in rounds for p in each.placings.all()}
        played, owed = set(), set()
        for placing in placings:
            seat = game.players[placing.seat]
            number = MEMBERS.get(self.person_in(seat))
            if number and placing.played_by == PlayedBy.PERSON and not seat.withheld:
                played.add((number, placing.place))
                as_member = seat.sharer or self.club.member_with(seat.guest_id)
                own_seat = self.brought[seat.participant_id][0] == self.person_in(seat)
                if as_member and own_seat and seat.participant_id not in waiting:
                    owed.add(number)
        assert set(credited.items()) <= played
        assert owed <= set(credited)

    @invariant()
    def each_sees_only_what_was_dealt_to_their_own_phone(self):
        game = self.table
        holders = [self.whose.get(seat.holder_id) for seat in game.players]
        dealt = self.dealt_to.setdefault((game.pk, game.round), holders)
        for name in self.phones:
            own = (game.state.hands[seat] for seat, each in enumerate(dealt) if each == name)
            seen = GameView.of(game, self.guest(name)).to_json()["hand"]
            assert set(seen) <= {code for hand in own for code in to_codes(hand)}

    @invariant()
    def nobody_has_two_hands(self):
        held = Counter(s.holder_id for s in self.table.players if s.holder_id and not s.sharer)
        assert set(held.values()) <= {1}

    def teardown(self):
        if hasattr(self, "savepoint"):
            transaction.savepoint_rollback(self.savepoint)


@pytest.mark.django_db
@pytest.mark.parametrize("nights", [2, pytest.param(25, marks=pytest.mark.slow)])
def test_each_round_counts_for_the_one_who_played_it(nights):
    chosen = settings(
        max_examples=nights, stateful_step_count=30, suppress_health_check=list(HealthCheck)
    )
    with short_deals():
        run_state_machine_as_test(ClubNight, settings=chosen)
