"""Questions about the rules, away from any game."""

from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cards.api import CardsField
from config.core.web.api.serializers import StrictSerializer
from config.core.web.api.views import PublicView
from daifugo import engine
from daifugo.api.replies import STACKED_HELP, Reply, effects, words
from daifugo.api.rules import HouseRuleField, RulesField, RulesRequest

MOST_STACKED = 6  # a whole rank and both jokers


class TableLocksRequest(StrictSerializer):
    suits = CardsField(required=False, help_text="Any of S, H, D and C.")
    number = serializers.BooleanField(required=False)


class JudgePlayRequest(RulesRequest):
    cards = CardsField(help_text="The play. `JK=S6` says what a joker stands for.")
    pile = CardsField(default=list, help_text="The play to beat; none for a lead.")
    revolution = serializers.BooleanField(default=False)
    jack_back = serializers.BooleanField(default=False)
    locks = TableLocksRequest(required=False, allow_null=True)
    countering = serializers.BooleanField(
        default=False, help_text="The pile is about to clear, so only a counter may go on it."
    )
    sealed = serializers.BooleanField(
        default=False, help_text="A house rule has stopped all later revolutions."
    )
    opening = serializers.CharField(
        max_length=40,
        required=False,
        allow_null=True,
        help_text="The card that the round's first play must hold, under `lead_holds_card`.",
    )
    must_match = serializers.BooleanField(
        default=False, help_text="Only the pile’s rank may follow, under `equal_rank` `match`."
    )
    stacked = serializers.IntegerField(
        default=0, min_value=0, max_value=MOST_STACKED, help_text=STACKED_HELP
    )

    examples = {
        "A pair with a joker": {"preset": "party", "cards": ["S8", "JK"], "pile": ["H5", "D5"]}
    }


class VerdictRemark(Reply):
    code = serializers.CharField(
        help_text="`no_revolution`, `no_jack_back`, `no_suit_lock`, `no_number_lock`, `no_seal`,"
        " `no_counter`, `no_equal_match`, `no_four_clears` or `no_opening` for a state that the"
        " rules lack; `no_pile` for jack-back, a lock or countering on a lead; `no_set` for"
        " `must_match` or `stacked` with no set on the pile; `duplicate_card` or"
        " `too_many_jokers` beside another reason why the play is not legal."
    )
    detail = serializers.CharField()


class PlayVerdict(Reply):
    legal = serializers.BooleanField()
    code = serializers.CharField(allow_null=True, help_text="Why not, as a move would be told.")
    detail = serializers.CharField(allow_null=True)
    reading = words(allow_null=True)
    effects = effects()
    foul = serializers.BooleanField(help_text="Whether going out on it would be forbidden.")
    house_rules = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="The names of any that would fire."
    )
    towards_four = serializers.IntegerField(
        required=False,
        help_text="Under `four_clears`, if it adds to a rank: the cards stacked, when under four.",
    )
    remarks = VerdictRemark(
        many=True, required=False, help_text="Only for a position that these rules cannot reach."
    )


class TwoPlaysQuery(StrictSerializer):
    a = serializers.CharField(max_length=400, help_text="A card or a play: `S4 H4`.")
    b = serializers.CharField(max_length=400)
    revolution = serializers.BooleanField(default=False)
    joker_reverses = serializers.BooleanField(
        default=False, help_text="The option: in a revolution, jokers alone are the weakest play."
    )


class Comparison(Reply):
    stronger = serializers.ChoiceField(
        ["a", "b", "equal"], allow_null=True, help_text="Null when their shapes differ."
    )


class CatalogueEntry(Reply):
    key = serializers.CharField()
    name = serializers.CharField()
    rules = serializers.ListField(child=HouseRuleField(), help_text="To send in `house_rules`.")


class Catalogue(Reply):
    results = CatalogueEntry(many=True)


class JudgeView(PublicView):
    @extend_schema(request=JudgePlayRequest, responses=PlayVerdict)
    def post(self, request: Request) -> Response:
        """Whether some cards may go on a pile, and what they would do.

        The state is what is sent: the pile's own effects are not applied. Cards that the rules'
        deck cannot hold are not legal.
        """
        return Response(engine.rule_on(**JudgePlayRequest.read(request.data)).to_json())


class CompareView(PublicView):
    @extend_schema(parameters=[TwoPlaysQuery], responses=Comparison)
    def get(self, request: Request) -> Response:
        """Which of two cards or plays is stronger, whatever the deck."""
        return Response({"stronger": engine.compare(**TwoPlaysQuery.read(request.query_params))})


class PresetsView(PublicView):
    @extend_schema(
        responses=inline_serializer("Presets", {name: RulesField() for name in engine.PRESETS})
    )
    def get(self, request: Request) -> Response:
        """Each preset's full options, by its name."""
        return Response({name: preset.rules.to_json() for name, preset in engine.PRESETS.items()})


class CatalogueView(PublicView):
    @extend_schema(responses=Catalogue)
    def get(self, request: Request) -> Response:
        """The named house rules, to use as they are or to edit."""
        return Response({"results": [entry.to_json() for entry in engine.CATALOGUE.values()]})
