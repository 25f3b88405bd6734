"""Games, moves and events over REST."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import status
from rest_framework.generics import ListAPIView
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from config.core.errors import Refusal
from config.core.text import phrase
from config.core.web import rates
from config.core.web.api.auth import access_of, caller, required_caller
from config.core.web.api.views import AnyAccept
from daifugo import engine
from daifugo.api import replies, requests
from daifugo.api.rules import changed_rules
from daifugo.clubs.api.games import open_club_table
from daifugo.live.stream import Feed, event_response
from daifugo.live.updates import Update
from daifugo.models import Game
from daifugo.selectors.games import games_of, get_current_game, get_game
from daifugo.selectors.upcoming import Upcoming
from daifugo.selectors.visibility import GameView, redacted, require_seat
from daifugo.services import deleting, games
from daifugo.services.clocks import arrive
from daifugo.services.due_turns import caught_up_game
from daifugo.services.evenings.host_actions import change_evening, participants_in
from daifugo.services.hints import hint_for, hint_json
from daifugo.services.moves import make_move

HISTORY_PAGE = 200
EVENT = {
    "type": "object",
    "required": ["id", "data"],
    "properties": {
        "id": {"type": "string", "description": "The game's version."},
        "data": {"type": "string", "description": "A GameView, as JSON."},
    },
}


def view_response(request: Request, game: Game, code: int = status.HTTP_200_OK) -> Response:
    return Response(GameView.of(game, caller(request)).to_json(), status=code)


@extend_schema_view(get=extend_schema(parameters=[requests.GamesQuery]))
class GamesView(ListAPIView[Game]):
    """The games that the caller hosts or sits in, newest first."""

    queryset = Game.objects.none()
    serializer_class = replies.GameSummary
    query_class = requests.GamesQuery

    def get_queryset(self) -> QuerySet[Game]:
        guest = required_caller(self.request)
        return games_of(guest, *self.query_class.read(self.request.query_params)["status"])

    @extend_schema(request=requests.NewGameRequest, responses={201: replies.GameView})
    def post(self, request: Request) -> Response:
        """Make a game. It starts once no seat is open."""
        fields = requests.NewGameRequest.read(request.data)
        seats = enumerate(fields["seats"])
        nicknames = {number: seat.pop("member") for number, seat in seats if "member" in seat}
        fields["seats"] = [games.SeatPlan(**seat) for seat in fields["seats"]]
        if club_id := fields.pop("club", None):
            game = open_club_table(request, club_id, fields, nicknames)
        elif any(nicknames.values()):
            raise Refusal("no_club", phrase("A seat’s “member” needs a “club”."), "seats")
        else:
            game = games.create_game(host=required_caller(request), **fields)
        return view_response(request, game, status.HTTP_201_CREATED)


class OneGameView(APIView):
    @extend_schema(parameters=[requests.SeatQuery], responses=replies.GameView)
    def get(self, request: Request, id: UUID) -> Response:
        """The game from the caller's seat, or as a spectator."""
        query = requests.SeatQuery.read(request.query_params)
        guest = caller(request)
        game = arrive(game=caught_up_game(id), guest=guest)
        return Response(GameView.of(game, guest, **query).to_json())

    @extend_schema(request=requests.ChangeRequest, responses=replies.GameView)
    def patch(self, request: Request, id: UUID) -> Response:
        """The host changes the table: at once in the waiting room, else from the next round."""
        fields, guest = requests.ChangeRequest.read(request.data), required_caller(request)
        if rules := changed_rules(Upcoming(get_current_game(id)).rules, fields):
            fields.pop("preset", None)
            fields["rules"] = rules
        if "seat_order" in fields:
            fields["order"] = participants_in(get_game(id), fields.pop("seat_order"))
        return view_response(request, change_evening(game_id=id, guest=guest, **fields))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """The host deletes a game that no other person sat in."""
        deleting.delete_game(game_id=id, guest=caller(request))
        return Response(status=status.HTTP_204_NO_CONTENT)


class MovesView(APIView):
    @extend_schema(parameters=[requests.HistoryQuery], responses=replies.History)
    def get(self, request: Request, id: UUID) -> Response:
        """The history, oldest first."""
        query = requests.HistoryQuery.read(request.query_params)
        game, guest = caught_up_game(id), caller(request)
        seat = query.get("seat")
        seats = game.seats_of(guest) if seat is None else [require_seat(game, guest, seat)]
        last = query["after"] + HISTORY_PAGE
        moves = game.moves.filter(number__gt=query["after"], number__lte=min(last, game.move_count))
        following = replace_query_param(request.build_absolute_uri(), "after", last)
        return Response(
            {
                "results": [redacted(game, move.entry, seats) for move in moves],
                "next": following if last < game.move_count else None,
            }
        )

    @extend_schema(request=requests.MoveRequest, responses={201: replies.GameView})
    def post(self, request: Request, id: UUID) -> Response:
        """Move for the caller's seat that is to act. With `version`, a retry is safe."""
        fields = requests.MoveRequest.read(request.data)
        move = engine.Move.read(fields.pop("action"), fields.pop("cards"), fields.pop("ranks"))
        game = make_move(game_id=id, guest=caller(request), move=move, **fields)
        rates.accept_move(request)
        return view_response(request, game, status.HTTP_201_CREATED)


class HintView(APIView):
    @extend_schema(parameters=[requests.SeatQuery], responses=replies.Hint)
    def get(self, request: Request, id: UUID) -> Response:
        """A suggested move for the caller's seat that is to act, with a plain reason."""
        query = requests.SeatQuery.read(request.query_params)
        hint = hint_for(game=caught_up_game(id), guest=required_caller(request), **query)
        return Response(hint_json(hint))


class EventsView(APIView):
    content_negotiation_class = AnyAccept

    @extend_schema(
        parameters=[requests.SeatQuery], responses={(200, "text/event-stream"): EVENT, 204: None}
    )
    def get(self, request: Request, id: UUID) -> HttpResponseBase:
        """Server-sent events: the view, at once and after each change, until the game ends.

        The stream also ends when its token or guest does. A reconnect whose `Last-Event-ID` is
        the game's last version gets 204.
        """
        seat = requests.SeatQuery.read(request.query_params).get("seat")
        guest = caller(request)
        game = arrive(game=caught_up_game(id), guest=guest)
        if seat is not None:
            require_seat(game, guest, seat)

        def render(update: Update) -> str:
            game = update.game
            # Someone who loses their seat in mid-stream goes on as a spectator.
            view = GameView.of(game, guest, seat if seat in game.seats_of(guest) else None)
            return JSONRenderer().render(view.to_json()).decode()

        feed = Feed(
            kind=("json", seat),
            render=render,
            access=access_of(request),
            is_last=lambda game: game.is_over,
        )
        return event_response(request._request, game, feed)
