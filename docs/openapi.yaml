openapi: 3.0.3
info:
  title: Daifugo Dojo
  version: '1'
  description: |
    Play Daifugo and the dojo katas. Every body on this page works as it stands.

    ### A first game

    1. Execute `POST guests/`, press **Authorize**, and paste its `token` as the bearer.
    2. Execute `POST daifugo/games/`. The reply is your view of the game: copy its `id`.
    3. Execute `POST daifugo/games/{id}/moves/`. The 8 clears the pile, so you lead again: play `D5` and you have won.

    It is your move when the view's `turn` equals its `seat`. Choose from `legal_plays`, or pass if `can_pass`. In any `phase` but `play`, `pick` says how many cards or ranks to name. `events/` streams the view after each change. Send the view's `version` with a move, and a retry is safe.

    A card is its suit and rank (`S3`, `H10`, `DK`, `CA`), or `JK`. Seats count from 0, and rounds and moves from 1.

    ### Errors

    Every error is `{"code", "detail"}`, with `fields` when a field is at fault. `code` is stable, and `detail` is a sentence for people. An unknown field is refused. Routes that store nothing need no token.
paths:
  /api/v1/bowling/bowlers/:
    get:
      operationId: bowling_bowlers_list
      description: Bowlers and their records. A scorecard makes one for each new name.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      tags:
      - bowling
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedBowlerList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/bowlers/{id}/:
    get:
      operationId: bowling_bowlers_retrieve
      description: Bowlers and their records. A scorecard makes one for each new name.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this bowler.
        required: true
      tags:
      - bowling
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bowler'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    patch:
      operationId: bowling_bowlers_partial_update
      description: Rename a bowler, on every scorecard. After a merge, the reply is
        the other bowler.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this bowler.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedBowlerNameRequest'
            examples:
              ANewName:
                value:
                  name: Akiko
                summary: A new name
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bowler'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    delete:
      operationId: bowling_bowlers_destroy
      description: Bowlers and their records. A scorecard makes one for each new name.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this bowler.
        required: true
      tags:
      - bowling
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/score/:
    post:
      operationId: bowling_score_create
      description: Score one game, finished or not.
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RollsRequest'
            examples:
              Marks:
                value:
                  marks: X 7/ 9-
              PinCounts:
                value:
                  rolls:
                  - 10
                  - 7
                  - 3
                  - 9
                  - 0
                summary: Pin counts
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BowlingReading'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/:
    get:
      operationId: bowling_scorecards_list
      description: Bowling scorecards. Anyone with the id may read one, and the rest
        of its series.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      tags:
      - bowling
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedScorecardList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: bowling_scorecards_create
      description: Start a game. A name that you have used before is the same bowler.
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewScorecardRequest'
            examples:
              TwoBowlers:
                value:
                  bowlers:
                  - Aki
                  - Ben
                summary: Two bowlers
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/:
    get:
      operationId: bowling_scorecards_retrieve
      description: Bowling scorecards. Anyone with the id may read one, and the rest
        of its series.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    delete:
      operationId: bowling_scorecards_destroy
      description: Bowling scorecards. Anyone with the id may read one, and the rest
        of its series.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/add-bowler/:
    post:
      operationId: bowling_scorecards_add_bowler_create
      description: Give a latecomer the last line.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddedBowlerRequest'
            examples:
              ALatecomer:
                value:
                  name: Chie
                summary: A latecomer
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/balls/:
    post:
      operationId: bowling_scorecards_balls_create
      description: Enter the next ball. With `version`, a retry cannot enter it twice.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BallRequest'
            examples:
              SevenPins:
                value:
                  pins: 7
                summary: Seven pins
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/correct-ball/:
    post:
      operationId: bowling_scorecards_correct_ball_create
      description: Change an earlier ball, unless that makes a later one impossible.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BallCorrectionRequest'
            examples:
              TheFirstBall:
                value:
                  line: 0
                  frame: 1
                  position: 1
                  pins: 1
                summary: The first ball
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/correct-frame/:
    post:
      operationId: bowling_scorecards_correct_frame_create
      description: Change an earlier frame as a whole, such as from `X` to `9/`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FrameMarksRequest'
            examples:
              TheFirstFrame:
                value:
                  line: 0
                  frame: 1
                  marks: 8-
                summary: The first frame
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/csv/:
    get:
      operationId: bowling_scorecards_csv_retrieve
      description: The series as CSV.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      - in: query
        name: utc_offset
        schema:
          type: integer
          maximum: 900
          minimum: -900
          default: 0
        description: 'For the dates: minutes east of UTC, such as 540 in Tokyo.'
      tags:
      - bowling
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/marks/:
    post:
      operationId: bowling_scorecards_marks_create
      description: Replace a bowler's whole line.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LineMarksRequest'
            examples:
              ThreeFrames:
                value:
                  line: 0
                  marks: X 7/ 9-
                summary: Three frames
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TypedScorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/next/:
    post:
      operationId: bowling_scorecards_next_create
      description: Start the series' next game. Sent again, it answers 200 with the
        same game.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/remove-bowler/:
    post:
      operationId: bowling_scorecards_remove_bowler_create
      description: Take a line off this game. Those below it move up, so send `version`
        if you may retry.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RemovedBowlerRequest'
            examples:
              TheSecondBowler:
                value:
                  line: 1
                summary: The second bowler
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/revert/:
    post:
      operationId: bowling_scorecards_revert_create
      description: 'Take back whatever was done last: a ball, a correction, a line,
        a change of bowlers.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScorecardChangeRequest'
            examples:
              WhateverTheVersion:
                value: {}
                summary: Whatever the version
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/series/:
    get:
      operationId: bowling_scorecards_series_retrieve
      description: Every game of the series, and each bowler's total.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/skip-bowler/:
    post:
      operationId: bowling_scorecards_skip_bowler_create
      description: Let the turn pass a bowler by, so that the game can end without
        them.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkippedBowlerRequest'
            examples:
              Skip:
                value:
                  line: 0
              BringBack:
                value:
                  line: 0
                  skipped: false
                summary: Bring back
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/bowling/scorecards/{id}/undo/:
    post:
      operationId: bowling_scorecards_undo_create
      description: Take back the ball that was entered last, whatever was done since.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this scorecard.
        required: true
      tags:
      - bowling
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScorecardChangeRequest'
            examples:
              WhateverTheVersion:
                value: {}
                summary: Whatever the version
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scorecard'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/cards/:
    get:
      operationId: cards_list
      description: The deck, weakest first in Daifugo's order.
      parameters:
      - in: query
        name: jokers
        schema:
          type: integer
          maximum: 2
          minimum: 0
          default: 2
      tags:
      - cards
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/Card'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/cards/compare/:
    get:
      operationId: cards_compare_retrieve
      description: Whether two cards share a suit, a rank, or both. A joker has neither.
      parameters:
      - in: query
        name: a
        schema:
          type: string
          minLength: 1
        required: true
      - in: query
        name: b
        schema:
          type: string
          minLength: 1
        required: true
      tags:
      - cards
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Likeness'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/cards/random/:
    get:
      operationId: cards_random_retrieve
      description: A card drawn at random.
      parameters:
      - in: query
        name: jokers
        schema:
          type: integer
          maximum: 2
          minimum: 0
          default: 0
      tags:
      - cards
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Card'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/:
    get:
      operationId: daifugo_clubs_list
      description: The caller's clubs, newest first.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClubSummaryList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_clubs_create
      description: Start a club, as its first owner.
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClubRequestRequest'
            examples:
              AClub:
                value:
                  name: Friday circle
                  nickname: Aki
                summary: A club
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/:
    get:
      operationId: daifugo_clubs_retrieve
      description: The club, for its members.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    patch:
      operationId: daifugo_clubs_partial_update
      description: An owner renames the club, saves its next tables' rules, or sets
        the season's ranking.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedChangeClubRequestRequest'
            examples:
              OneMoreRule:
                value:
                  rules:
                    suit_lock: true
                summary: One more rule
              RankByShare:
                value:
                  ranking: share
                  least_rounds: 10
                summary: Rank by share
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/approvals/:
    get:
      operationId: daifugo_clubs_approvals_retrieve
      description: 'What waits for an owner: requests for a place, and seats that
        changed devices.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubApprovals'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/board/:
    patch:
      operationId: daifugo_clubs_board_partial_update
      description: An owner pins a note, says when the club next meets, or gives the
        link to its call.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedBoardRequestRequest'
            examples:
              ANote:
                value:
                  pinned_note: Room 204 this week.
                summary: A note
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/championships/:
    get:
      operationId: daifugo_clubs_championships_list
      description: All the club's championships, newest first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_clubs_championships_create
      description: An owner starts a championship, and its first set is drawn. One
        runs at a time.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChampionshipRequestRequest'
            examples:
              TwoPeople:
                value:
                  name: Autumn cup
                  entrants:
                  - Aki
                  - Ben
                  finalists: 2
                summary: Two people
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/championships/{number}/:
    get:
      operationId: daifugo_clubs_championships_retrieve
      description: Its stage, that stage's tables, and the standings.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/championships/{number}/advance/:
    post:
      operationId: daifugo_clubs_championships_advance_create
      description: "An owner draws the next set; after the last, the final; after
        that, names the champion.\n\n    With a table unfinished it is refused, unless
        `force` says to stop that table. With `after`, it\n    is refused unless that
        is still the stage, which makes a retry safe.\n    "
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdvanceRequestRequest'
            examples:
              WithoutWaiting:
                value:
                  force: true
                  after: set_1
                summary: Without waiting
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/championships/{number}/call-off/:
    post:
      operationId: daifugo_clubs_championships_call_off_create
      description: An owner ends it with no champion. Its rounds still count for the
        season.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/championships/{number}/enter/:
    post:
      operationId: daifugo_clubs_championships_enter_create
      description: "An owner enters a latecomer, or takes a withdrawal back. Sent
        again, it changes nothing.\n\n    A latecomer is drawn in the next set, and
        can be given a table in this one.\n    "
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantRequestRequest'
            examples:
              Ben:
                value:
                  member: Ben
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/championships/{number}/tables/:
    put:
      operationId: daifugo_clubs_championships_tables_update
      description: An owner sets out this stage's tables, as those of any draw.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArrangementRequestRequest'
            examples:
              WithRealCards:
                value:
                  tables:
                  - names:
                    - Aki
                    - Ben
                    real_cards: true
                summary: With real cards
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/championships/{number}/withdraw/:
    post:
      operationId: daifugo_clubs_championships_withdraw_create
      description: "An owner withdraws an entrant, whose rounds stay. Sent again,
        it changes nothing.\n\n    Until the final has begun, the next best takes
        a finalist's place.\n    "
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantRequestRequest'
            examples:
              Ben:
                value:
                  member: Ben
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/credits/{number}/approve/{holder}/:
    post:
      operationId: daifugo_clubs_credits_approve_create
      description: An owner lets a seat that changed devices count again, from the
        round in play.
      parameters:
      - in: path
        name: holder
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/draws/:
    post:
      operationId: daifugo_clubs_draws_create
      description: "Seat these members at tables: by chance, or by tonight's points
        per round.\n\n    The last draw's tables finish their rounds in play, unless
        an owner says to `stop` them. An\n    owner can also `hold` the new tables,
        to arrange them before they start. With `after`, it is\n    refused unless
        that is the number of tonight's last draw, or 0 for none, which makes a retry\n
        \   safe.\n    "
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrawRequestRequest'
            examples:
              TwoPeople:
                value:
                  people:
                  - Aki
                  - Ben
                  after: 0
                summary: Two people
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tonight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/draws/{number}/:
    put:
      operationId: daifugo_clubs_draws_update
      description: |-
        An owner sets out the tables of tonight's last draw, and starts them if they are held.

        A table that has begun can only go over to real cards, and with those take a latecomer.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArrangementRequestRequest'
            examples:
              WithRealCards:
                value:
                  tables:
                  - names:
                    - Aki
                    - Ben
                    real_cards: true
                summary: With real cards
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tonight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/imports/:
    get:
      operationId: daifugo_clubs_imports_list
      description: The imports that can be undone, newest first.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClubImportList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_clubs_imports_create
      description: An owner adds the rounds of a spreadsheet's text file that the
        club lacks, up to 20,000. New names become members with no device.
      parameters:
      - in: query
        name: date_order
        schema:
          enum:
          - month_first
          - day_first
          - year_first
          type: string
          minLength: 1
        description: |-
          For dates such as 01/04/2026.

          * `month_first` - month_first
          * `day_first` - day_first
          * `year_first` - year_first
      - in: query
        name: dry_run
        schema:
          type: boolean
          default: false
        description: Say what would be saved.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: names
        schema:
          type: string
          minLength: 1
        description: 'Names in the file that stand for others: `{"Akii": "Aki"}`.'
      - in: query
        name: season
        schema:
          type: string
        description: A season's name, old or new, for rows that name none. Else their
          dates decide.
      - in: query
        name: time_zone
        schema:
          type: string
          minLength: 1
          default: UTC
        description: 'Such as `Asia/Tokyo`: that of the file''s dates and times.'
      - in: query
        name: year
        schema:
          type: integer
          maximum: 2199
          minimum: 1950
        description: That of the first date, if it has none.
      tags:
      - daifugo
      requestBody:
        content:
          text/csv:
            schema:
              type: string
            examples:
              TwoRounds:
                value: |
                  Date,1st,2nd,3rd
                  2026-04-01,Aki,Ben,Chie
                  ,Chie,Aki,Ben
                summary: Two rounds
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportResult'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportResult'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/imports/{number}/:
    delete:
      operationId: daifugo_clubs_imports_destroy
      description: An owner takes out a file's rounds, with the members and seasons
        that have no others.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/join/:
    post:
      operationId: daifugo_clubs_join_create
      description: |-
        Join, with the club's `invite` as the id. Sent again, it changes nothing.

        A claim, and a return after removal, get 202 until an owner has approved.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinClubRequestRequest'
            examples:
              Join:
                value:
                  nickname: Chie
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubDetail'
          description: ''
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubApplication'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/leave/:
    post:
      operationId: daifugo_clubs_leave_create
      description: Leave. Ownership passes on; an owner who has the last device deletes
        the club.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/link/:
    post:
      operationId: daifugo_clubs_link_create
      description: An owner replaces the link to join, and so `invite`.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/members/:
    post:
      operationId: daifugo_clubs_members_create
      description: |-
        Add someone who has no device. Sent again, it gives the same member.

        Only an owner adds one who was removed, and they come back to their rounds.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMemberRequestRequest'
            examples:
              SomeoneWithNoDevice:
                value:
                  nickname: Ben
                summary: Someone with no device
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/members/{number}/:
    patch:
      operationId: daifugo_clubs_members_partial_update
      description: An owner renames anyone, and shares ownership. Others rename themselves.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedChangeMemberRequestRequest'
            examples:
              Rename:
                value:
                  nickname: Akiko
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    delete:
      operationId: daifugo_clubs_members_destroy
      description: An owner removes a member. Their rounds stay.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/members/{number}/head-to-head/:
    get:
      operationId: daifugo_clubs_members_head_to_head_retrieve
      description: A member's record against each of the others, in the rounds that
        they shared.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      - in: query
        name: season
        schema:
          type: string
          default: ''
        description: A season's number, or `all`; else this season.
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHead'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/members/{number}/join/:
    post:
      operationId: daifugo_clubs_members_join_create
      description: An owner joins another member's record to this one's. It cannot
        be undone.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRecordsRequestRequest'
            examples:
              EvenIfTheyMet:
                value:
                  other: 2
                  keep_meetings: true
                summary: Even if they met
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/members/{number}/recovery/:
    post:
      operationId: daifugo_clubs_members_recovery_create
      description: An owner makes a one-time link, which gives a member's place to
        a browser.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryLink'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/members/list/:
    post:
      operationId: daifugo_clubs_members_list_create
      description: 'Add people who have no device: all, or none. It answers with those
        who were new.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMembersRequestRequest'
            examples:
              ThreePeople:
                value:
                  nicknames:
                  - Ben
                  - Dan
                  - Emi
                summary: Three people
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMembers'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/notices/:
    get:
      operationId: daifugo_clubs_notices_list
      description: What was done to rounds and members, newest first.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClubNoticeList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/requests/{number}/:
    delete:
      operationId: daifugo_clubs_requests_destroy
      description: An owner declines a request.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/requests/{number}/approve/:
    post:
      operationId: daifugo_clubs_requests_approve_create
      description: An owner gives the place that was asked for.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubMember'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/rounds/:
    get:
      operationId: daifugo_clubs_rounds_list
      description: The club's rounds, newest first, void ones too.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedClubRoundList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_clubs_rounds_create
      description: Write down a round played with real cards. The club's rules give
        the points.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoundRequestRequest'
            examples:
              AkiWon:
                value:
                  order:
                  - Aki
                  - Ben
                summary: Aki won
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubRound'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/rounds.csv:
    get:
      operationId: daifugo_clubs_rounds.csv_retrieve
      description: Every round, oldest first, in a shape that `imports/` reads.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: time_zone
        schema:
          type: string
          minLength: 1
          default: UTC
        description: 'Such as `Asia/Tokyo`: that of the file''s dates and times.'
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/rounds/{number}/:
    put:
      operationId: daifugo_clubs_rounds_update
      description: An owner corrects the finishing order, for everyone to see.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OrderRequestRequest'
            examples:
              BenWon:
                value:
                  order:
                  - Ben
                  - Aki
                summary: Ben won
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubRound'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/rounds/{number}/void/:
    post:
      operationId: daifugo_clubs_rounds_void_create
      description: An owner strikes a round out, or makes it count again, for everyone
        to see.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: number
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VoidRequestRequest'
            examples:
              VoidIt:
                value:
                  void: true
                summary: Void it
              CountItAgain:
                value:
                  void: false
                summary: Count it again
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubRound'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/screen/:
    post:
      operationId: daifugo_clubs_screen_create
      description: An owner makes a read-only link for the venue. Sent again, it ends
        the old link.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScreenRequestRequest'
            examples:
              WithAQRCode:
                value:
                  qr: true
                summary: With a QR code
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubScreen'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    patch:
      operationId: daifugo_clubs_screen_partial_update
      description: An owner changes what the screen shows. Its link stays.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedScreenRequestRequest'
            examples:
              WithAQRCode:
                value:
                  qr: true
                summary: With a QR code
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubScreen'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    delete:
      operationId: daifugo_clubs_screen_destroy
      description: An owner ends the link, and its QR code.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/seasons/:
    post:
      operationId: daifugo_clubs_seasons_create
      description: An owner starts a season. One with no rounds yet is only renamed.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequestRequest'
            examples:
              ANamedSeason:
                value:
                  name: Spring
                summary: A named season
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubDetail'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/standings/:
    get:
      operationId: daifugo_clubs_standings_retrieve
      description: Best first by the season's ranking, and then the members who have
        not played.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: season
        schema:
          type: string
          default: ''
        description: A season's number, or `all`; else this season.
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubStandings'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/tables/{game_id}/people/:
    get:
      operationId: daifugo_clubs_tables_people_retrieve
      description: The people at one of the club's tables, and for whom their rounds
        count.
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubSitters'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_clubs_tables_people_create
      description: Seat a member on the caller's device, now or from the next round.
      parameters:
      - in: path
        name: game_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SitterRequestRequest'
            examples:
              SomeoneWithNoDevice:
                value:
                  member: Ben
                summary: Someone with no device
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/clubs/{id}/tonight/:
    get:
      operationId: daifugo_clubs_tonight_retrieve
      description: The tables now open, and the sheet that they share.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tonight'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/compare/:
    get:
      operationId: daifugo_compare_retrieve
      description: Which of two cards or plays is stronger, whatever the deck.
      parameters:
      - in: query
        name: a
        schema:
          type: string
          minLength: 1
          maxLength: 400
        description: 'A card or a play: `S4 H4`.'
        required: true
      - in: query
        name: b
        schema:
          type: string
          minLength: 1
          maxLength: 400
        required: true
      - in: query
        name: joker_reverses
        schema:
          type: boolean
          default: false
        description: 'The option: in a revolution, jokers alone are the weakest play.'
      - in: query
        name: revolution
        schema:
          type: boolean
          default: false
      tags:
      - daifugo
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comparison'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/:
    get:
      operationId: daifugo_games_list
      description: The games that the caller hosts or sits in, newest first.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
        description: The pagination cursor value.
      - in: query
        name: status
        schema:
          type: array
          items:
            enum:
            - waiting
            - playing
            - finished
            - abandoned
            type: string
            description: |-
              * `waiting` - waiting
              * `playing` - playing
              * `finished` - finished
              * `abandoned` - abandoned
        description: Only games with this status. Repeat it for several.
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedGameSummaryList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_games_create
      description: Make a game. It starts once no seat is open.
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequestRequest'
            examples:
              AStagedGameAgainstABot:
                value:
                  seats:
                  - name: Aki
                  - bot: normal
                  deals:
                  - - - S8
                      - D5
                    - - H9
                      - CK
                  leader: 0
                summary: A staged game against a bot
              ATableForFriends:
                value:
                  preset: party
                  rounds: 3
                  seats:
                  - name: Aki
                  - {}
                  - {}
                summary: A table for friends
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/:
    get:
      operationId: daifugo_games_retrieve
      description: The game from the caller's seat, or as a spectator.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: seat
        schema:
          type: integer
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    patch:
      operationId: daifugo_games_partial_update
      description: 'The host changes the table: at once in the waiting room, else
        from the next round.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedChangeRequestRequest'
            examples:
              AddARule,AndPlayOn:
                value:
                  rules:
                    five_skip: true
                  rounds: null
                summary: Add a rule, and play on
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    delete:
      operationId: daifugo_games_destroy
      description: The host deletes a game that no other person sat in.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/allow-hints/:
    post:
      operationId: daifugo_games_allow_hints_create
      description: The host turns hints among people on or off.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HintsRequestRequest'
            examples:
              Allow:
                value:
                  allowed: true
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/branches/:
    post:
      operationId: daifugo_games_branches_create
      description: A practice game from a position of a finished round. Bots have
        the other seats.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BranchRequestRequest'
            examples:
              FromTheFirstRound’sDeal:
                value:
                  after_move: 0
                  seat: 0
                summary: From the first round’s deal
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/call/:
    post:
      operationId: daifugo_games_call_create
      description: The host gives the players an `https` link to their call. A blank
        one takes it away.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallLinkRequestRequest'
            examples:
              ACall:
                value:
                  call_link: https://meet.example.com/friday
                summary: A call
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/claims/:
    get:
      operationId: daifugo_games_claims_retrieve
      description: The claims that the caller made, may answer, or held the seat of;
        oldest first.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claims'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_games_claims_create
      description: Say that a seat is yours. Its holder must have no page or stream
        open.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimRequestRequest'
            examples:
              ThatSeatIsMine:
                value:
                  seat: 0
                summary: That seat is mine
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Claim'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/claims/{claim}/approve/:
    post:
      operationId: daifugo_games_claims_approve_create
      description: "Hand the seat over: as the host, or as another player if the seat
        is the host's.\n\n    In play, a bot finishes the round, and the claimant
        is dealt the next.\n    "
      parameters:
      - in: path
        name: claim
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/claims/{claim}/refuse/:
    post:
      operationId: daifugo_games_claims_refuse_create
      description: Turn a claim down, as its holder or as whoever could approve it;
        or withdraw your own.
      parameters:
      - in: path
        name: claim
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/claims/{claim}/undo/:
    post:
      operationId: daifugo_games_claims_undo_create
      description: "Take back a seat that was yours, until the evening ends.\n\n    If
        it has been dealt to someone else since, a bot finishes the round and you
        are dealt the next.\n    "
      parameters:
      - in: path
        name: claim
        schema:
          type: integer
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/code/:
    post:
      operationId: daifugo_games_code_create
      description: Six digits that lead to this table, for an hour after they were
        last asked for.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Code'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/deal/:
    post:
      operationId: daifugo_games_deal_create
      description: 'End the pause, held or not: as the host, or as any player after
        a quiet minute.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/evening/:
    get:
      operationId: daifugo_games_evening_retrieve
      description: The chain of games that this one is in, and its score sheet.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evening'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/events/:
    get:
      operationId: daifugo_games_events_retrieve
      description: |-
        Server-sent events: the view, at once and after each change, until the game ends.

        The stream also ends when its token or guest does. A reconnect whose `Last-Event-ID` is
        the game's last version gets 204.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: seat
        schema:
          type: integer
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: object
                required:
                - id
                - data
                properties:
                  id:
                    type: string
                    description: The game's version.
                  data:
                    type: string
                    description: A GameView, as JSON.
          description: ''
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/hint/:
    get:
      operationId: daifugo_games_hint_retrieve
      description: A suggested move for the caller's seat that is to act, with a plain
        reason.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: seat
        schema:
          type: integer
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/hold/:
    post:
      operationId: daifugo_games_hold_create
      description: The host holds this pause, or the next, or lets it run.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HoldRequestRequest'
            examples:
              HoldTheNextPause:
                value:
                  'on': true
                summary: Hold the next pause
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/host/:
    get:
      operationId: daifugo_games_host_retrieve
      description: Who the host is, and who has asked to be.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Host'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/host/ask/:
    post:
      operationId: daifugo_games_host_ask_create
      description: Ask to be the host. It passes after an unanswered minute, or at
        once if it was yours.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/host/give/:
    post:
      operationId: daifugo_games_host_give_create
      description: The host gives the role to whoever has asked for it.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/host/keep/:
    post:
      operationId: daifugo_games_host_keep_create
      description: The host answers that they are here, or whoever asked for the role
        takes that back.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/join/:
    post:
      operationId: daifugo_games_join_create
      description: Take an open seat. Sent again it changes nothing; `another` seats
        a second person here.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequestRequest'
            examples:
              TakeASeat:
                value:
                  name: Ben
                summary: Take a seat
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/leave/:
    post:
      operationId: daifugo_games_leave_create
      description: Give up every seat, or one, for good. With no person left, the
        game is abandoned.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/more/:
    post:
      operationId: daifugo_games_more_create
      description: The host carries a finished game on, with its titles and points.
        Sent again, the same one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoreRequestRequest'
            examples:
              ThreeMore:
                value:
                  rounds: 3
                summary: Three more
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/moves/:
    get:
      operationId: daifugo_games_moves_retrieve
      description: The history, oldest first.
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: seat
        schema:
          type: integer
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/History'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_games_moves_create
      description: Move for the caller's seat that is to act. With `version`, a retry
        is safe.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequestRequest'
            examples:
              TheStagedGame’sFirstMove:
                value:
                  action: play
                  cards:
                  - S8
                summary: The staged game’s first move
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/queue/:
    post:
      operationId: daifugo_games_queue_create
      description: "Be dealt in from the next round, or come back with your points.\n\n
        \   Sent again it changes nothing; `another` brings a second person on this
        device. The name is\n    offered to the guest next time, unless `remember`
        is false.\n    "
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinRequestRequest'
            examples:
              TakeASeat:
                value:
                  name: Ben
                summary: Take a seat
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/reactions/:
    post:
      operationId: daifugo_games_reactions_create
      description: Show a stamp by the caller's seat, on the table's page. The view
        does not change.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReactionRequestRequest'
            examples:
              Applaud:
                value:
                  stamp: nice
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SentReaction'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/ready/:
    post:
      operationId: daifugo_games_ready_create
      description: Say that you are ready for the next round. The pause ends once
        everyone is.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/record/:
    get:
      operationId: daifugo_games_record_retrieve
      description: The finished rounds, with every hand, and those of the evening's
        earlier games.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/rematch/:
    post:
      operationId: daifugo_games_rematch_create
      description: The same people and rules in a new game. Everyone who asks gets
        the same one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/rounds/{round}/reviews/{seat}/:
    get:
      operationId: daifugo_games_rounds_reviews_retrieve
      description: A review's progress, and the decisions judged so far.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: round
        schema:
          type: integer
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundReview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_games_rounds_reviews_create
      description: Start reviewing a seat's finished round, as one of the game's players
        or its host.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: round
        schema:
          type: integer
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '202':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundReview'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/seats/{seat}/auto-pass/:
    post:
      operationId: daifugo_games_seats_auto_pass_create
      description: Pass for this seat, after a random delay, whenever it has nothing
        to play.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AutoPassRequestRequest'
            examples:
              'On':
                value:
                  'on': true
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/seats/{seat}/away/:
    post:
      operationId: daifugo_games_seats_away_create
      description: Hand a seat to a bot, as its player or the host; or take it back,
        as its player.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AwayRequestRequest'
            examples:
              LetABotPlay:
                value:
                  away: true
                summary: Let a bot play
              TakeTheSeatBack:
                value:
                  away: false
                summary: Take the seat back
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/seats/{seat}/bot/:
    post:
      operationId: daifugo_games_seats_bot_create
      description: The host puts a bot in an open seat.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotRequestRequest'
            examples:
              AnEasyBot:
                value:
                  bot: easy
                summary: An easy bot
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/seats/{seat}/free/:
    post:
      operationId: daifugo_games_seats_free_create
      description: The host removes a person or a bot from the waiting room.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/sit-out/:
    post:
      operationId: daifugo_games_sit_out_create
      description: "Be dealt out from the next round, or leave the queue. Your points
        wait for you.\n\n    It is for all of your seats, or for one `seat`, which
        the host may name for anyone.\n    "
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SitOutRequestRequest'
            examples:
              AllOfMySeats:
                value: {}
                summary: All of my seats
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/start/:
    post:
      operationId: daifugo_games_start_create
      description: 'Start with bots in the open seats: as the host, or as any player
        after a quiet minute.'
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotRequestRequest'
            examples:
              AnEasyBot:
                value:
                  bot: easy
                summary: An easy bot
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/stop/:
    post:
      operationId: daifugo_games_stop_create
      description: The host ends the evening now. The finished rounds are scored,
        and the one in play is not.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/games/{id}/undo/:
    post:
      operationId: daifugo_games_undo_create
      description: Take back your last decision in a branch. A shorter branch replaces
        it, under a new id.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/house-rules/:
    get:
      operationId: daifugo_house_rules_retrieve
      description: The named house rules, to use as they are or to edit.
      tags:
      - daifugo
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Catalogue'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/judge/:
    post:
      operationId: daifugo_judge_create
      description: |-
        Whether some cards may go on a pile, and what they would do.

        The state is what is sent: the pile's own effects are not applied. Cards that the rules'
        deck cannot hold are not legal.
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JudgePlayRequestRequest'
            examples:
              APairWithAJoker:
                value:
                  preset: party
                  cards:
                  - S8
                  - JK
                  pile:
                  - H5
                  - D5
                summary: A pair with a joker
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayVerdict'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/ladder/:
    get:
      operationId: daifugo_ladder_retrieve
      description: Where the caller stands on the ladder.
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ladder'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/ladder/games/:
    post:
      operationId: daifugo_ladder_games_create
      description: The caller's open ranked game, or else a new one.
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RankedGameRequestRequest'
            examples:
              AtTheUsualPace:
                value:
                  bot_delay_ms: 800
                summary: At the usual pace
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/presets/:
    get:
      operationId: daifugo_presets_retrieve
      description: Each preset's full options, by its name.
      tags:
      - daifugo
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Presets'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/records/:
    post:
      operationId: daifugo_records_create
      description: Check a record move by move, and keep it as a staged game of the
        caller's.
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecordRequest'
            examples:
              OneShortRound:
                value:
                  format: daifugo-record
                  version: 3
                  rules:
                    eight_cut: true
                  players:
                  - name: Aki
                  - name: Tanuki
                    bot: normal
                  rounds:
                  - deal:
                    - - S4
                      - S8
                    - - H9
                      - HK
                    moves:
                    - seat: 0
                      action: play
                      cards:
                      - S8
                    - seat: 0
                      action: play
                      cards:
                      - S4
                summary: One short round
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/rule-sets/:
    get:
      operationId: daifugo_rule_sets_list
      description: A preset and its changes, kept under a name.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedRuleSetList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: daifugo_rule_sets_create
      description: Save a rule set, replacing the caller's of the same name.
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRuleSetRequestRequest'
            examples:
              Basic,WithSuitLocks:
                value:
                  name: Friday
                  rules:
                    suit_lock: true
                summary: Basic, with suit locks
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleSet'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/rule-sets/{id}/:
    get:
      operationId: daifugo_rule_sets_retrieve
      description: A preset and its changes, kept under a name.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this rule set.
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleSet'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    patch:
      operationId: daifugo_rule_sets_partial_update
      description: Rename or change one's own rule set. What is left out stays as
        it is.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this rule set.
        required: true
      tags:
      - daifugo
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRuleSetChangeRequestRequest'
            examples:
              RenameIt:
                value:
                  name: Saturday
                summary: Rename it
              GiveItARuleOfItsOwn:
                value:
                  rules:
                    house_rules:
                    - name: Kings skip
                      when:
                        rank: K
                      then:
                      - do: skip
                summary: Give it a rule of its own
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleSet'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    delete:
      operationId: daifugo_rule_sets_destroy
      description: A preset and its changes, kept under a name.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this rule set.
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/stats/:
    get:
      operationId: daifugo_stats_retrieve
      description: The caller's record. Staged games, and rounds that a bot played,
        do not count.
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/tables/:
    get:
      operationId: daifugo_tables_retrieve
      description: The open table that has this code. Wrong guesses are limited in
        rate.
      parameters:
      - in: query
        name: code
        schema:
          type: string
          minLength: 1
          maxLength: 20
        description: Six digits.
        required: true
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameView'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/daifugo/turns/:
    get:
      operationId: daifugo_turns_retrieve
      description: The games in which it is the caller's move, the most urgent first,
        a page at a time.
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          pattern: ^[0-9a-f]{72}$
        description: From `next`.
      tags:
      - daifugo
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Turns'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/guests/:
    post:
      operationId: guests_create
      description: Become a new guest. The token is shown once, and does not expire.
      tags:
      - guests
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/guests/devices/:
    get:
      operationId: guests_devices_list
      description: The browsers where you are signed in, last seen first.
      tags:
      - guests
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Devices'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/guests/devices/{id}/:
    delete:
      operationId: guests_devices_destroy
      description: |-
        Sign a browser out, which ends its streams and notifications.

        Unless it asks this itself, the code, passkeys, tokens and links that it made end too.
      parameters:
      - in: path
        name: id
        schema:
          type: integer
        required: true
      tags:
      - guests
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/guests/recover/:
    post:
      operationId: guests_recover_create
      description: Get a new token for the guest whose recovery code this is. The
        code goes on working.
      tags:
      - guests
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoverRequest'
            examples:
              ACodeAsItWasWrittenDown:
                value:
                  code: 7k2m 9qxd 4htb w0ra c5ne
                summary: A code as it was written down
        required: true
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/guests/recovery-code/:
    post:
      operationId: guests_recovery_code_create
      description: Make a recovery code. It is shown once, and replaces the last one.
      tags:
      - guests
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/life/classics/:
    get:
      operationId: life_classics_list
      description: A dozen famous patterns.
      tags:
      - life
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/LifeClassic'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/life/evolve/:
    post:
      operationId: life_evolve_create
      description: A pattern after some generations. A run past the budget is refused
        with 413.
      tags:
      - life
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeEvolveRequest'
            examples:
              AGlider:
                value:
                  pattern: |-
                    x = 3, y = 3
                    bo$2bo$3o!
                  generations: 100
                summary: A glider
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifeFrame'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/life/export/:
    post:
      operationId: life_export_create
      description: Write a pattern as RLE or plaintext.
      tags:
      - life
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeExportRequest'
            examples:
              AGlider:
                value:
                  pattern: |-
                    x = 3, y = 3
                    bo$2bo$3o!
                  format: plaintext
                  name: Glider
                summary: A glider
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifeFile'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/life/frames/:
    post:
      operationId: life_frames_create
      description: A batch of frames to animate. Send the last one's `rle` back for
        the next batch.
      tags:
      - life
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeFramesRequest'
            examples:
              AGlider:
                value:
                  pattern: |-
                    x = 3, y = 3
                    bo$2bo$3o!
                  generations: 0
                  count: 4
                summary: A glider
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifeBatch'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/life/import/:
    post:
      operationId: life_import_create
      description: 'Read a file, sent as the body: any supported format or encoding,
        gzipped or not.'
      tags:
      - life
      requestBody:
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            examples:
              AGlider:
                value: |-
                  x = 3, y = 3
                  bo$2bo$3o!
                summary: A glider
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifeFrame'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/life/patterns/:
    get:
      operationId: life_patterns_list
      description: Saved patterns. A list leaves out their cells.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      tags:
      - life
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLifePatternSummaryList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: life_patterns_create
      description: Saved patterns. A list leaves out their cells.
      tags:
      - life
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeNewPatternRequest'
            examples:
              AGlider:
                value:
                  name: Glider
                  pattern: |-
                    x = 3, y = 3
                    bo$2bo$3o!
                summary: A glider
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifePattern'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/life/patterns/{id}/:
    get:
      operationId: life_patterns_retrieve
      description: Saved patterns. A list leaves out their cells.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this pattern.
        required: true
      tags:
      - life
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifePattern'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    patch:
      operationId: life_patterns_partial_update
      description: Saved patterns. A list leaves out their cells.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this pattern.
        required: true
      tags:
      - life
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedLifeSaveRequest'
            examples:
              AGlider:
                value:
                  name: Glider
                  pattern: |-
                    x = 3, y = 3
                    bo$2bo$3o!
                summary: A glider
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifePattern'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    delete:
      operationId: life_patterns_destroy
      description: Saved patterns. A list leaves out their cells.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this pattern.
        required: true
      tags:
      - life
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/life/soup/:
    post:
      operationId: life_soup_create
      description: A random square of cells.
      tags:
      - life
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LifeSoupRequest'
            examples:
              ASmallSoup:
                value:
                  size: 16
                  seed: 1
                summary: A small soup
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LifeFrame'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/poker/deal/:
    get:
      operationId: poker_deal_retrieve
      description: Deal random hands from one deck, and judge them.
      parameters:
      - in: query
        name: hands
        schema:
          type: integer
          maximum: 10
          minimum: 1
          default: 2
      - in: query
        name: size
        schema:
          type: integer
          maximum: 5
          minimum: 2
          default: 5
        description: 2 or 5 cards.
      tags:
      - poker
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PokerJudgement'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/poker/judge/:
    post:
      operationId: poker_judge_create
      description: Judge 1 to 10 hands, all of two cards or all of five.
      tags:
      - poker
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PokerHandsRequest'
            examples:
              TwoHands:
                value:
                  hands:
                  - name: Black
                    cards: 2H 3D 5S 9C KD
                  - name: White
                    cards: 2C 3H 4S 8C AH
                summary: Two hands
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PokerJudgement'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/poker/lines/:
    post:
      operationId: poker_lines_create
      description: Judge up to 2,000 lines and 4,000 hands. A bad line has only a
        `code` and `detail`.
      tags:
      - poker
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PokerTextRequest'
            examples:
              TwoLines:
                value:
                  text: |-
                    Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH
                    6C 7D AH JD
                summary: Two lines
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PokerLines'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/poker/showdowns/:
    get:
      operationId: poker_showdowns_list
      description: Saved showdowns. Anyone with the id may read one.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      tags:
      - poker
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedShowdownList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: poker_showdowns_create
      description: Judge hands, and save them.
      tags:
      - poker
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewShowdownRequest'
            examples:
              TwoHands:
                value:
                  hands:
                  - name: Black
                    cards: 2H 3D 5S 9C KD
                  - name: White
                    cards: 2C 3H 4S 8C AH
                summary: Two hands
        required: true
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Showdown'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/poker/showdowns/{id}/:
    get:
      operationId: poker_showdowns_retrieve
      description: Saved showdowns. Anyone with the id may read one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this showdown.
        required: true
      tags:
      - poker
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Showdown'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    patch:
      operationId: poker_showdowns_partial_update
      description: Change the title.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this showdown.
        required: true
      tags:
      - poker
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedShowdownTitleRequest'
            examples:
              ANewTitle:
                value:
                  title: Friday
                summary: A new title
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Showdown'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    delete:
      operationId: poker_showdowns_destroy
      description: Saved showdowns. Anyone with the id may read one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this showdown.
        required: true
      tags:
      - poker
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/potter/orders/:
    get:
      operationId: potter_orders_list
      description: Orders of books. Anyone with the id may read one.
      parameters:
      - name: cursor
        required: false
        in: query
        description: The pagination cursor value.
        schema:
          type: string
      tags:
      - potter
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedOrderList'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    post:
      operationId: potter_orders_create
      description: Place an order. Sent again with the same `key`, it answers 200
        with the same order.
      tags:
      - potter
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewOrderRequest'
            examples:
              Titles:
                value:
                  books:
                  - 1
                  - 1
                  - 2
              CopiesOfEach:
                value:
                  counts:
                  - 2
                  - 2
                  - 2
                  - 1
                  - 1
                summary: Copies of each
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
          description: ''
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/potter/orders/{id}/:
    get:
      operationId: potter_orders_retrieve
      description: Orders of books. Anyone with the id may read one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this book order.
        required: true
      tags:
      - potter
      security:
      - bearer: []
      - guestCookie: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
    delete:
      operationId: potter_orders_destroy
      description: Orders of books. Anyone with the id may read one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this book order.
        required: true
      tags:
      - potter
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '204':
          description: No response body
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/potter/orders/{id}/cancel/:
    post:
      operationId: potter_orders_cancel_create
      description: Cancel an order, and keep its receipt.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: A UUID string identifying this book order.
        required: true
      tags:
      - potter
      security:
      - bearer: []
      - guestCookie: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Order'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
  /api/v1/potter/quote/:
    post:
      operationId: potter_quote_create
      description: Price a basket at its cheapest grouping.
      tags:
      - potter
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BasketRequest'
            examples:
              Titles:
                value:
                  books:
                  - 1
                  - 1
                  - 2
              CopiesOfEach:
                value:
                  counts:
                  - 2
                  - 2
                  - 2
                  - 1
                  - 1
                summary: Copies of each
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Quote'
          description: ''
        4XX:
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
        '503':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Error'
          description: 'Refused: `code` says why.'
components:
  schemas:
    ActionEnum:
      enum:
      - play
      - pass
      - give
      - discard
      - bomb
      - take
      type: string
      description: |-
        * `play` - play
        * `pass` - pass
        * `give` - give
        * `discard` - discard
        * `bomb` - bomb
        * `take` - take
    AddedBowlerRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          description: If sent, the change is refused with 409 unless this is current.
        name:
          type: string
          minLength: 1
          maxLength: 30
      required:
      - name
      additionalProperties: false
    AdvanceRequestRequest:
      type: object
      properties:
        force:
          type: boolean
          default: false
          description: Even with a table unfinished.
        hold:
          type: boolean
          default: false
          description: The tables wait to be arranged.
        after:
          type: string
          minLength: 1
          description: The `stage` that is to end.
      additionalProperties: false
    ArrangementRequestRequest:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TablePlanRequestRequest'
          description: From table 1.
          maxItems: 100
        start:
          type: boolean
          default: true
          description: Start them, if they are held.
      required:
      - tables
      additionalProperties: false
    AutoPassRequestRequest:
      type: object
      properties:
        'on':
          type: boolean
      required:
      - 'on'
      additionalProperties: false
    AwayRequestRequest:
      type: object
      properties:
        away:
          type: boolean
      required:
      - away
      additionalProperties: false
    BallCorrectionRequest:
      type: object
      description: '`pins`, or `foul` on its own.'
      properties:
        version:
          type: integer
          minimum: 0
          description: If sent, the change is refused with 409 unless this is current.
        line:
          type: integer
          maximum: 7
          minimum: 0
        pins:
          type: integer
          description: 0 to 10.
        foul:
          type: boolean
          default: false
        split:
          type: boolean
          default: false
        frame:
          type: integer
          maximum: 10
          minimum: 1
        position:
          type: integer
          maximum: 3
          minimum: 1
          description: Within the frame.
      required:
      - frame
      - line
      - position
      additionalProperties: false
    BallRequest:
      type: object
      description: '`pins`, or `foul` on its own.'
      properties:
        version:
          type: integer
          minimum: 0
          description: If sent, the change is refused with 409 unless this is current.
        line:
          type: integer
          maximum: 7
          minimum: 0
          description: 'Default: whoever is up.'
        pins:
          type: integer
          description: 0 to 10.
        foul:
          type: boolean
          default: false
        split:
          type: boolean
          default: false
      additionalProperties: false
    BasketRequest:
      type: object
      description: Either `books` or `counts`.
      properties:
        books:
          oneOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 5
            maxItems: 10000
          - type: string
            maxLength: 2000
          description: 'A title for each book: 1 to 5, or 0 to 4 in a list that holds
            a 0.'
        counts:
          type: array
          items:
            type: integer
            maximum: 1000000
            minimum: 0
          description: Copies of each title.
          maxItems: 5
          minItems: 5
      additionalProperties: false
    BookGroup:
      type: object
      properties:
        titles:
          type: array
          items:
            type: integer
        count:
          type: integer
          description: How many such sets.
        percent_off:
          type: integer
        price:
          type: string
          format: decimal
          pattern: ^-?\d{0,10}(?:\.\d{0,2})?$
          description: Of one set.
        subtotal:
          type: string
          format: decimal
          pattern: ^-?\d{0,10}(?:\.\d{0,2})?$
      required:
      - count
      - percent_off
      - price
      - subtotal
      - titles
    BotRequestRequest:
      type: object
      properties:
        bot:
          type: string
          nullable: true
          minLength: 1
          description: 'One of: easy, normal, hard, master.'
      additionalProperties: false
    Bowler:
      type: object
      description: Figures are over complete games, and null until there is one. Rates
        run from 0 to 1.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        games:
          type: integer
        average:
          type: integer
          nullable: true
        high_game:
          type: integer
          nullable: true
        strike_rate:
          type: number
          format: double
          nullable: true
        spare_rate:
          type: number
          format: double
          nullable: true
      required:
      - average
      - games
      - high_game
      - id
      - name
      - spare_rate
      - strike_rate
    BowlingFrame:
      type: object
      properties:
        number:
          type: integer
        rolls:
          type: array
          items:
            type: integer
        marks:
          type: array
          items:
            type: string
        score:
          type: integer
          nullable: true
          description: Running; null until known.
      required:
      - marks
      - number
      - rolls
      - score
    BowlingReading:
      type: object
      properties:
        total:
          type: integer
          description: The last running score.
        complete:
          type: boolean
        max_possible:
          type: integer
        marks:
          type: string
          readOnly: true
        frames:
          type: array
          items:
            $ref: '#/components/schemas/BowlingFrame'
          readOnly: true
        warnings:
          type: array
          items:
            type: string
          readOnly: true
          description: Which way `10` was read, where that was in doubt.
      required:
      - complete
      - frames
      - marks
      - max_possible
      - total
      - warnings
    BowlingScore:
      type: object
      properties:
        total:
          type: integer
          description: The last running score.
        complete:
          type: boolean
        max_possible:
          type: integer
        marks:
          type: string
          readOnly: true
        frames:
          type: array
          items:
            $ref: '#/components/schemas/BowlingFrame'
          readOnly: true
      required:
      - complete
      - frames
      - marks
      - max_possible
      - total
    BranchRequestRequest:
      type: object
      properties:
        after_move:
          type: integer
          description: A move's number in the history; 0 is the deal.
        seat:
          type: integer
          nullable: true
          description: The caller's. By default, the one to act.
        round:
          type: integer
          nullable: true
          description: Needed only for the deal of a later round.
      required:
      - after_move
      additionalProperties: false
    CallLinkRequestRequest:
      type: object
      properties:
        call_link:
          type: string
      required:
      - call_link
      additionalProperties: false
    Candidate:
      type: object
      properties:
        move:
          $ref: '#/components/schemas/ReviewedMove'
        expected_place:
          type: number
          format: double
          description: With this move, from 1.
        within_noise:
          type: boolean
          description: It cannot be told from the best.
      required:
      - expected_place
      - move
      - within_noise
    Card:
      type: object
      properties:
        code:
          type: string
        suit:
          type: string
          nullable: true
        rank:
          type: string
          nullable: true
        text:
          type: string
        name:
          type: string
          readOnly: true
      required:
      - code
      - name
      - rank
      - suit
      - text
    Catalogue:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/CatalogueEntry'
      required:
      - results
    CatalogueEntry:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        rules:
          type: array
          items:
            $ref: '#/components/schemas/HouseRule'
          description: To send in `house_rules`.
      required:
      - key
      - name
      - rules
    CategoryEnum:
      enum:
      - high card
      - pair
      - two pairs
      - three of a kind
      - straight
      - flush
      - full house
      - four of a kind
      - straight flush
      type: string
      description: |-
        * `high card` - high card
        * `pair` - pair
        * `two pairs` - two pairs
        * `three of a kind` - three of a kind
        * `straight` - straight
        * `flush` - flush
        * `full house` - full house
        * `four of a kind` - four of a kind
        * `straight flush` - straight flush
    Cause:
      type: object
      properties:
        action:
          type: string
          description: 'One of: play, pass, give, discard, bomb, take.'
        cards:
          type: array
          items:
            type: string
        ranks:
          type: array
          items:
            type: string
        number:
          type: integer
          description: The move's number in the history.
        seat:
          type: integer
      required:
      - action
      - cards
      - number
      - ranks
      - seat
    ChampionshipDetail:
      type: object
      properties:
        number:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        name:
          type: string
          maxLength: 30
        stage:
          type: string
          description: '`set_1` and on, `final`, then `finished` or `called_off`.'
        sets:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        rounds:
          type: integer
        finalists:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        real_cards:
          type: boolean
        started_at:
          type: string
          format: date-time
          title: Started
        champion:
          type: string
          nullable: true
        tables:
          type: array
          items:
            $ref: '#/components/schemas/ChampionshipTable'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/ChampionshipRow'
          description: The qualifying scores. Finalists are in the order of `final`.
        final:
          type: array
          items:
            $ref: '#/components/schemas/ChampionshipRow'
        tie_at_the_cut:
          allOf:
          - $ref: '#/components/schemas/ChampionshipTie'
          nullable: true
      required:
      - champion
      - final
      - finalists
      - name
      - number
      - real_cards
      - rounds
      - sets
      - stage
      - standings
      - tables
      - tie_at_the_cut
    ChampionshipList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ChampionshipSummary'
      required:
      - results
    ChampionshipRequestRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        entrants:
          type: array
          items:
            type: string
            minLength: 1
          description: Members' nicknames.
          maxItems: 200
        sets:
          type: integer
          default: 3
          description: Before the final.
        rounds:
          type: integer
          default: 3
          description: In each set, and in the final.
        finalists:
          type: integer
          default: 4
        table_size:
          type: integer
          default: 4
        real_cards:
          type: boolean
          default: false
        hold:
          type: boolean
          default: false
          description: The tables wait to be arranged.
      required:
      - entrants
      - name
      additionalProperties: false
    ChampionshipRow:
      type: object
      properties:
        rank:
          type: integer
          nullable: true
          description: Null after a withdrawal.
        name:
          type: string
        score:
          type: number
          format: double
          description: Their shares, each 0 to 100.
        rounds:
          type: integer
        firsts:
          type: integer
      required:
      - firsts
      - name
      - rank
      - rounds
      - score
    ChampionshipSummary:
      type: object
      properties:
        number:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        name:
          type: string
          maxLength: 30
        stage:
          type: string
          description: '`set_1` and on, `final`, then `finished` or `called_off`.'
        sets:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        rounds:
          type: integer
        finalists:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        real_cards:
          type: boolean
        started_at:
          type: string
          format: date-time
          title: Started
        champion:
          type: string
          nullable: true
      required:
      - champion
      - finalists
      - name
      - number
      - real_cards
      - rounds
      - sets
      - stage
    ChampionshipTable:
      type: object
      properties:
        number:
          type: integer
        game:
          type: string
          format: uuid
          nullable: true
        names:
          type: array
          items:
            type: string
        open_seats:
          type: integer
        is_over:
          type: boolean
        real_cards:
          type: boolean
        held:
          type: boolean
          description: It waits for an owner to start the tables.
        rounds:
          type: integer
          description: Counted so far.
        finished:
          type: boolean
      required:
      - finished
      - game
      - held
      - is_over
      - names
      - number
      - open_seats
      - real_cards
      - rounds
    ChampionshipTie:
      type: object
      properties:
        ahead:
          type: string
        behind:
          type: string
        broken_by:
          type: string
          description: '`firsts`, `meetings` or `lot`.'
      required:
      - ahead
      - behind
      - broken_by
    Claim:
      type: object
      properties:
        id:
          type: integer
        seat:
          type: integer
          nullable: true
          description: In the evening's current game.
        name:
          type: string
        state:
          type: string
          description: 'One of: pending, approved, refused, undone.'
        yours:
          type: boolean
          description: The caller made it.
        may_approve:
          type: boolean
        may_undo:
          type: boolean
      required:
      - id
      - may_approve
      - may_undo
      - name
      - seat
      - state
      - yours
    ClaimRequestRequest:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
          minLength: 1
          description: For someone who has no seat just now.
      additionalProperties: false
    Claims:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Claim'
      required:
      - results
    ClubApplication:
      type: object
      properties:
        number:
          type: integer
        member:
          type: string
        is_return:
          type: boolean
          description: After removal. Otherwise it is a claim.
        made_at:
          type: string
          format: date-time
      required:
      - is_return
      - member
      - number
    ClubApprovals:
      type: object
      properties:
        requests:
          type: array
          items:
            $ref: '#/components/schemas/ClubApplication'
        credits:
          type: array
          items:
            $ref: '#/components/schemas/ClubCredit'
      required:
      - credits
      - requests
    ClubCredit:
      type: object
      properties:
        number:
          type: integer
        holder:
          type: integer
          description: Who has the seat now.
        member:
          type: string
        evening:
          type: string
          format: uuid
      required:
      - evening
      - holder
      - member
      - number
    ClubDetail:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 30
        created_at:
          type: string
          format: date-time
          title: Created
        invite:
          type: string
          format: uuid
          description: 'What `join/` takes: `id`, until the link is renewed.'
        link:
          type: string
          readOnly: true
        rules:
          $ref: '#/components/schemas/Rules'
        members:
          type: array
          items:
            $ref: '#/components/schemas/ClubMember'
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/ClubSeason'
        pinned_note:
          type: string
        meets_at:
          type: string
          format: date-time
          nullable: true
          title: Next meeting
        call_link:
          type: string
          title: Link to the call
          maxLength: 500
      required:
      - id
      - invite
      - link
      - members
      - name
      - rules
      - seasons
    ClubImport:
      type: object
      properties:
        number:
          type: integer
        made_by:
          type: string
        made_at:
          type: string
          format: date-time
          title: Created
        rounds:
          type: integer
        first_day:
          type: string
          format: date
          nullable: true
        last_day:
          type: string
          format: date
          nullable: true
      required:
      - made_by
      - number
      - rounds
    ClubMember:
      type: object
      properties:
        number:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        nickname:
          type: string
        is_owner:
          type: boolean
          title: Owner
        has_device:
          type: boolean
      required:
      - has_device
      - nickname
      - number
    ClubMembers:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubMember'
      required:
      - results
    ClubNotice:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/KindEnum'
        made_at:
          type: string
          format: date-time
        text:
          type: string
      required:
      - kind
      - text
    ClubPlacing:
      type: object
      properties:
        name:
          type: string
        place:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        points:
          type: integer
          maximum: 9223372036854775807
          minimum: -9223372036854775808
          format: int64
      required:
      - name
      - place
      - points
    ClubRivalry:
      type: object
      properties:
        name:
          type: string
        ahead:
          type: integer
          description: How often the member finished ahead of this one.
        behind:
          type: integer
      required:
      - ahead
      - behind
      - name
    ClubRound:
      type: object
      properties:
        number:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
          title: Round
        played_at:
          type: string
          format: date-time
          title: Played
        real_cards:
          type: boolean
        game:
          type: string
          format: uuid
          nullable: true
        corrected:
          type: boolean
        void:
          type: boolean
        placings:
          type: array
          items:
            $ref: '#/components/schemas/ClubPlacing'
      required:
      - number
      - placings
      - real_cards
    ClubScreen:
      type: object
      properties:
        url:
          type: string
      required:
      - url
    ClubSeason:
      type: object
      properties:
        number:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        name:
          type: string
        started_at:
          type: string
          format: date-time
          title: Started
        ranking:
          $ref: '#/components/schemas/RankingEnum'
        least_rounds:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
      required:
      - name
      - number
    ClubSitter:
      type: object
      properties:
        name:
          type: string
        member:
          type: string
          nullable: true
          description: For whom their rounds count now.
        needs_approval:
          type: boolean
          description: The seat has changed devices.
      required:
      - member
      - name
      - needs_approval
    ClubSitters:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubSitter'
      required:
      - results
    ClubStanding:
      type: object
      properties:
        name:
          type: string
        rounds:
          type: integer
        points:
          type: integer
        firsts:
          type: integer
        mean_place:
          type: number
          format: double
          nullable: true
        rank:
          type: integer
          nullable: true
          description: Null with no rounds.
        share:
          type: number
          format: double
          nullable: true
          description: The mean, from 0 to 100.
        rating:
          type: integer
        provisional:
          type: boolean
          description: Too few rounds for the rating to be ranked.
      required:
      - firsts
      - mean_place
      - name
      - points
      - provisional
      - rank
      - rating
      - rounds
      - share
    ClubStandings:
      type: object
      properties:
        ranking:
          $ref: '#/components/schemas/RankingEnum'
        least_rounds:
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubStanding'
      required:
      - least_rounds
      - ranking
      - results
    ClubSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 30
        created_at:
          type: string
          format: date-time
          title: Created
      required:
      - id
      - name
    ClubTable:
      type: object
      properties:
        number:
          type: integer
          nullable: true
          description: In tonight's last draw.
        game:
          type: string
          format: uuid
          nullable: true
        names:
          type: array
          items:
            type: string
        open_seats:
          type: integer
        is_over:
          type: boolean
        real_cards:
          type: boolean
        held:
          type: boolean
          description: It waits for an owner to start the tables.
      required:
      - game
      - held
      - is_over
      - names
      - number
      - open_seats
      - real_cards
    Code:
      type: object
      properties:
        code:
          type: string
        expires_at:
          type: string
          format: date-time
      required:
      - code
      - expires_at
    Comparison:
      type: object
      properties:
        stronger:
          nullable: true
          description: |-
            Null when their shapes differ.

            * `a` - a
            * `b` - b
            * `equal` - equal
          oneOf:
          - $ref: '#/components/schemas/StrongerEnum'
          - $ref: '#/components/schemas/NullEnum'
      required:
      - stronger
    Decision:
      type: object
      properties:
        number:
          type: integer
          description: The move's number in the history.
        played:
          $ref: '#/components/schemas/ReviewedMove'
        better:
          allOf:
          - $ref: '#/components/schemas/ReviewedMove'
          nullable: true
        reason:
          type: string
          nullable: true
          description: 'What is true of it and false of the move played, if anything
            is. One of: no_play, avoid_foul, take_the_lead, pass_to_go_out, keep_together,
            save_strength, forced_foul, go_out, sure_finish, out_if_unbeaten, revolution,
            clear, unbeatable, counter, shed_foul, use_power, block, lock, fight_for_lead,
            lead_weak, only_play, shed, shed_several, pick_to_finish, pick_nothing,
            pick_weakest, pick_spare, take_matching, bomb_theirs, looks_good.'
        places_lost:
          type: number
          format: double
          nullable: true
          description: Expected; null if the move could not be judged.
        foul:
          type: boolean
          description: The move was a foul, whatever `better` is.
        before_foul:
          type: boolean
          description: The seat's next play was a foul.
        key:
          type: boolean
          description: One of the few that mattered. Set once complete.
        expected_place:
          type: number
          format: double
          nullable: true
          description: With the move played, from 1; null if it is not known.
        turning_point:
          type: boolean
          description: One of the few at which `expected_place` had moved most. Set
            once complete.
        caused_by:
          allOf:
          - $ref: '#/components/schemas/Cause'
          nullable: true
          description: At a turning point, the move that did most, if one is found.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/Candidate'
          description: Up to three moves, best first.
      required:
      - before_foul
      - better
      - candidates
      - caused_by
      - expected_place
      - foul
      - key
      - number
      - places_lost
      - played
      - reason
      - turning_point
    Device:
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        last_seen:
          type: string
          format: date-time
          description: To within an hour.
      required:
      - id
      - last_seen
      - name
    Devices:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Device'
      required:
      - results
    DrawRequestRequest:
      type: object
      properties:
        people:
          type: array
          items:
            type: string
            minLength: 1
          description: The nicknames of those who play.
          maxItems: 200
        by_score:
          type: boolean
          default: false
        real_cards:
          type: boolean
          default: false
        table_size:
          type: integer
          default: 4
        rounds:
          type: integer
          nullable: true
          description: By default 3, or null if the club's rules have `target_points`.
        hold:
          type: boolean
          default: false
          description: The tables wait to be arranged.
        stop:
          type: boolean
          default: false
          description: Drop the rounds in play.
        after:
          type: integer
      required:
      - people
      additionalProperties: false
    EntrantRequestRequest:
      type: object
      properties:
        member:
          type: string
          minLength: 1
          description: A nickname.
      required:
      - member
      additionalProperties: false
    EqualRankEnum:
      type: string
      enum:
      - 'no'
      - 'yes'
      - skip
      - match
    Error:
      type: object
      properties:
        code:
          type: string
          description: Stable, for programs.
        detail:
          type: string
          description: A sentence for people.
        fields:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - code
      - detail
    Estimate:
      type: object
      properties:
        rounds:
          type: integer
        mean:
          type: number
          format: double
        margin:
          type: number
          format: double
          nullable: true
          description: Half the 95% interval.
        small_sample:
          type: boolean
          description: Whether there are under 30 rounds.
      required:
      - margin
      - mean
      - rounds
      - small_sample
    Evening:
      type: object
      properties:
        games:
          type: array
          items:
            type: string
            format: uuid
          description: Oldest first.
        current:
          type: string
          format: uuid
        standings:
          type: array
          items:
            $ref: '#/components/schemas/EveningStanding'
          description: Best first.
        left_out:
          type: integer
          description: How many players come below `standings`. Only an import by
            1.1.0 has any.
        next_round:
          allOf:
          - $ref: '#/components/schemas/NextRound'
          nullable: true
          description: As things stand; null unless in play.
        call_link:
          type: string
          description: Blank for a spectator.
      required:
      - call_link
      - current
      - games
      - left_out
      - next_round
      - standings
    EveningStanding:
      type: object
      properties:
        name:
          type: string
        place:
          type: integer
          description: From 1. Equal points share it.
        rounds:
          type: integer
          description: How many they were dealt into.
        points:
          type: integer
        points_per_round:
          type: number
          format: double
          nullable: true
        by_round:
          type: array
          items:
            type: integer
            nullable: true
          description: Their points in each round of the evening; null where they
            did not play.
      required:
      - by_round
      - name
      - place
      - points
      - points_per_round
      - rounds
    ExchangeEnum:
      type: string
      enum:
      - none
      - one
      - two_one
      - three_two_one
    Exit:
      type: object
      properties:
        seat:
          type: integer
        reason:
          type: string
          description: 'One of: went_out, left_with_cards, deadlock, gekokujo, miyako_ochi,
            foul_joker, foul_two, foul_three, foul_eight_cut, foul_spade_three, foul_house_rule.'
      required:
      - reason
      - seat
    FirstLeadEnum:
      type: string
      enum:
      - random
      - diamond_three
      - spade_three
      - heart_three
      - club_three
    ForbiddenFinishEnum:
      type: string
      enum:
      - joker
      - strongest
      - weakest
      - eight_cut
      - spade_three
    FormatEnum:
      enum:
      - rle
      - plaintext
      type: string
      description: |-
        * `rle` - rle
        * `plaintext` - plaintext
    FrameMarksRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          description: If sent, the change is refused with 409 unless this is current.
        line:
          type: integer
          maximum: 7
          minimum: 0
        marks:
          type: string
          maxLength: 500
        frame:
          type: integer
          maximum: 10
          minimum: 1
      required:
      - frame
      - line
      - marks
      additionalProperties: false
    GameSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        status:
          type: string
          description: 'One of: waiting, playing, finished, abandoned.'
        round:
          type: integer
        rounds:
          type: integer
          nullable: true
        turn:
          type: integer
          nullable: true
        names:
          type: array
          items:
            type: string
        points:
          type: array
          items:
            type: integer
        created_at:
          type: string
          format: date-time
        updated_at:
          type: string
          format: date-time
      required:
      - created_at
      - id
      - names
      - points
      - round
      - rounds
      - status
      - turn
      - updated_at
    GameView:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
        status:
          type: string
          description: 'One of: waiting, playing, finished, abandoned.'
        rules:
          $ref: '#/components/schemas/Rules'
        staged:
          type: boolean
        locked:
          type: boolean
          description: No hints, changes, newcomers or stand-ins.
        round:
          type: integer
          description: From 1; 0 until the game starts.
        rounds:
          type: integer
          nullable: true
          description: 'Null: until the host stops it.'
        turn:
          type: integer
          nullable: true
        leader:
          type: integer
          nullable: true
        direction:
          type: integer
        order:
          type: array
          items:
            type: integer
          description: The seats as play goes round them while `direction` is 1. `reseat`
            changes it.
        phase:
          type: string
          description: 'One of: play, exchange, give, discard, bomb, take, pause.'
        pick:
          allOf:
          - $ref: '#/components/schemas/Pick'
          nullable: true
        countering:
          type: boolean
          description: Whether only counters are legal.
        pile:
          type: array
          items:
            type: string
        pile_seat:
          type: integer
          nullable: true
        revolution:
          type: boolean
        jack_back:
          type: boolean
        locks:
          $ref: '#/components/schemas/Locks'
        must_match:
          type: boolean
          description: Whether the seat to act may follow only with the pile’s rank.
        stacked:
          type: integer
          description: 'Under `four_clears`: how many cards of the pile’s rank lie
            directly beneath it.'
        gone:
          type: array
          items:
            type: string
          description: The cards that have left play face up this round.
        recent:
          type: array
          items:
            $ref: '#/components/schemas/HistoryEntry'
        seat:
          type: integer
          nullable: true
        hand:
          type: array
          items:
            type: string
        legal_plays:
          type: array
          items:
            $ref: '#/components/schemas/LegalPlay'
        can_pass:
          type: boolean
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Player'
        results:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Result'
        turn_seconds:
          type: integer
          nullable: true
        deadline:
          type: string
          format: date-time
          nullable: true
        hints:
          type: boolean
        host:
          type: boolean
          description: Whether the caller is the host.
        auto_pass:
          type: boolean
        rematch:
          type: string
          format: uuid
          nullable: true
        next_game:
          type: string
          format: uuid
          nullable: true
          description: Where the evening goes on.
      required:
      - auto_pass
      - can_pass
      - countering
      - deadline
      - direction
      - gone
      - hand
      - hints
      - host
      - id
      - jack_back
      - leader
      - legal_plays
      - locked
      - locks
      - must_match
      - next_game
      - order
      - phase
      - pick
      - pile
      - pile_seat
      - recent
      - rematch
      - results
      - revolution
      - round
      - rounds
      - rules
      - seat
      - seats
      - stacked
      - staged
      - status
      - turn
      - turn_seconds
      - version
    HeadToHead:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubRivalry'
      required:
      - results
    Hint:
      type: object
      properties:
        action:
          type: string
          description: 'One of: play, pass, give, discard, bomb, take.'
        cards:
          type: array
          items:
            type: string
        ranks:
          type: array
          items:
            type: string
        reason:
          type: string
          description: A stable code.
        detail:
          type: string
          description: A sentence for people.
      required:
      - action
      - cards
      - detail
      - ranks
      - reason
    HintsRequestRequest:
      type: object
      properties:
        allowed:
          type: boolean
      required:
      - allowed
      additionalProperties: false
    History:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/HistoryEntry'
        next:
          type: string
          format: uri
          nullable: true
      required:
      - next
      - results
    HistoryEntry:
      type: object
      properties:
        number:
          type: integer
        round:
          type: integer
        seat:
          type: integer
        action:
          type: string
          description: 'One of: play, pass, give, discard, bomb, take.'
        cards:
          type: array
          items:
            type: string
          nullable: true
          description: Null for a gift that the viewer may not see.
        ranks:
          type: array
          items:
            type: string
        count:
          type: integer
        effects:
          type: array
          items:
            type: string
            description: 'One of: revolution, counter_revolution, jack_back, jack_back_ends,
              nine_reverse, five_skip, seven_pass, ten_discard, queen_bomber, eight_cut,
              spade_three, sandstorm, ambulance, rokurokubi, suit_lock, number_lock,
              equal_skip, equal_match, four_clears, beats, counter, cut, reverse,
              seal, unlock, skip, give, give_back, discard, bomb, take, go_out, go_out_if_unbeaten,
              tribute, cataclysm, exchange, clear, went_out, foul, miyako_ochi, gekokujo,
              deadlock, round_over.'
        automatic:
          type: boolean
          description: A timeout's move, or a tribute.
        to:
          type: integer
          nullable: true
        skipped:
          type: array
          items:
            type: integer
        bombed:
          type: array
          items:
            $ref: '#/components/schemas/Loss'
        exits:
          type: array
          items:
            $ref: '#/components/schemas/Exit'
        house_rules:
          type: array
          items:
            type: string
          description: The names of the house rules that fired.
        fired:
          type: array
          items:
            type: integer
          description: Their indexes in `rules.house_rules`. Moves saved by release
            1.1.0 lack it.
        laid_down:
          type: array
          items:
            $ref: '#/components/schemas/Loss'
          description: The rest of a hand that a house rule put out.
        received:
          type: array
          items:
            type: string
          nullable: true
          description: A blind exchange’s tribute; null if secret.
      required:
      - action
      - automatic
      - bombed
      - cards
      - count
      - effects
      - exits
      - house_rules
      - laid_down
      - number
      - ranks
      - received
      - round
      - seat
      - skipped
      - to
    HoldRequestRequest:
      type: object
      properties:
        'on':
          type: boolean
      required:
      - 'on'
      additionalProperties: false
    Host:
      type: object
      properties:
        name:
          type: string
          nullable: true
          description: Null if they have no place.
        asked_by:
          type: string
          nullable: true
        passes_at:
          type: string
          format: date-time
          nullable: true
          description: Unless the host answers.
      required:
      - asked_by
      - name
      - passes_at
    HouseRule:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 30
        when:
          type: object
          properties:
            rank:
              type: string
              enum:
              - '3'
              - '4'
              - '5'
              - '6'
              - '7'
              - '8'
              - '9'
              - '10'
              - J
              - Q
              - K
              - A
              - '2'
              - JK
              description: '`JK` means jokers alone.'
            shape:
              type: string
              enum:
              - set
              - stairs
            min:
              type: integer
              minimum: 1
              maximum: 15
            max:
              type: integer
              minimum: 1
              maximum: 15
            suits:
              type: array
              items:
                type: string
                enum:
                - S
                - H
                - D
                - C
              maxItems: 4
            natural:
              type: boolean
              description: It holds no joker.
          additionalProperties: false
          description: What the play must match.
        'on':
          type: object
          properties:
            rank:
              type: string
              enum:
              - '3'
              - '4'
              - '5'
              - '6'
              - '7'
              - '8'
              - '9'
              - '10'
              - J
              - Q
              - K
              - A
              - '2'
              - JK
              description: '`JK` means jokers alone.'
            shape:
              type: string
              enum:
              - set
              - stairs
            min:
              type: integer
              minimum: 1
              maximum: 15
            max:
              type: integer
              minimum: 1
              maximum: 15
            suits:
              type: array
              items:
                type: string
                enum:
                - S
                - H
                - D
                - C
              maxItems: 4
            natural:
              type: boolean
              description: It holds no joker.
          additionalProperties: false
          description: What the pile must match.
        order:
          $ref: '#/components/schemas/OrderEnum'
        beats:
          type: boolean
          description: It may go on the pile, whatever that is.
        then:
          type: array
          items:
            type: object
            properties:
              do:
                type: string
                enum:
                - clear
                - revolution
                - back
                - reverse
                - seal
                - end_back
                - unlock
                - skip
                - give
                - give_back
                - discard
                - bomb
                - take
                - go_out
                - go_out_if_unbeaten
                - foul
              count:
                type: integer
                minimum: 1
                maximum: 6
            additionalProperties: false
            required:
            - do
          maxItems: 16
      additionalProperties: false
      required:
      - name
      - when
    ImportResult:
      type: object
      properties:
        number:
          type: integer
          nullable: true
          description: Null if nothing was saved.
        shape:
          $ref: '#/components/schemas/ShapeEnum'
        rounds:
          type: integer
          description: How many are added.
        known:
          type: integer
          description: How many of the file's the club already has.
        first_day:
          type: string
          format: date
          nullable: true
        last_day:
          type: string
          format: date
          nullable: true
        new_members:
          type: array
          items:
            $ref: '#/components/schemas/ImportedName'
        renamed:
          type: array
          items:
            $ref: '#/components/schemas/ImportedAlias'
        seasons:
          type: array
          items:
            $ref: '#/components/schemas/ImportedSeason'
        ignored:
          type: array
          items:
            type: string
          description: Unread headings.
        sample:
          type: array
          items:
            $ref: '#/components/schemas/ImportedRound'
          description: The first few rounds, and the last.
      required:
      - first_day
      - ignored
      - known
      - last_day
      - new_members
      - number
      - renamed
      - rounds
      - sample
      - seasons
      - shape
    ImportedAlias:
      type: object
      properties:
        name:
          type: string
          description: In the file.
        member:
          type: string
      required:
      - member
      - name
    ImportedName:
      type: object
      properties:
        name:
          type: string
        rounds:
          type: integer
        near:
          type: array
          items:
            type: string
          description: Whom else it may be.
      required:
      - name
      - near
      - rounds
    ImportedPlacing:
      type: object
      properties:
        name:
          type: string
        place:
          type: integer
        points:
          type: integer
      required:
      - name
      - place
      - points
    ImportedRound:
      type: object
      properties:
        row:
          type: integer
        day:
          type: string
          format: date
        placings:
          type: array
          items:
            $ref: '#/components/schemas/ImportedPlacing'
      required:
      - day
      - placings
      - row
    ImportedSeason:
      type: object
      properties:
        name:
          type: string
        rounds:
          type: integer
        is_new:
          type: boolean
      required:
      - is_new
      - name
      - rounds
    JoinClubRequestRequest:
      type: object
      properties:
        nickname:
          type: string
          minLength: 1
        claim:
          type: boolean
          default: false
          description: Ask the owners to be the member of that nickname, if they have
            no device.
      required:
      - nickname
      additionalProperties: false
    JoinRecordsRequestRequest:
      type: object
      properties:
        other:
          type: integer
          description: The number of the member whose rounds move.
        other_device:
          type: boolean
          default: false
          description: If both have a device, keep the other's. The caller's is kept.
        keep_meetings:
          type: boolean
          default: false
          description: Leave any round in which they met as it is. Else it is a 409.
      required:
      - other
      additionalProperties: false
    JoinRequestRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
        another:
          type: boolean
          default: false
          description: Take one more seat.
        program:
          type: boolean
          default: false
          description: Show the seat as a program's.
      required:
      - name
      additionalProperties: false
    JokersEnum:
      type: integer
      enum:
      - 0
      - 1
      - 2
    JudgePlayRequestRequest:
      type: object
      description: A preset and changes to it, which arrive as one `engine.Rules`
        under `rules`.
      properties:
        preset:
          type: string
          minLength: 1
          default: basic
          description: 'One of: basic, party, federation, tycoon, president, uecda,
            federation_match, president_party, president_french.'
        rules:
          $ref: '#/components/schemas/Rules'
        cards:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
          description: The play. `JK=S6` says what a joker stands for.
        pile:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
          description: The play to beat; none for a lead.
        revolution:
          type: boolean
          default: false
        jack_back:
          type: boolean
          default: false
        locks:
          allOf:
          - $ref: '#/components/schemas/TableLocksRequestRequest'
          nullable: true
        countering:
          type: boolean
          default: false
          description: The pile is about to clear, so only a counter may go on it.
        sealed:
          type: boolean
          default: false
          description: A house rule has stopped all later revolutions.
        opening:
          type: string
          nullable: true
          minLength: 1
          description: The card that the round's first play must hold, under `lead_holds_card`.
          maxLength: 40
        must_match:
          type: boolean
          default: false
          description: Only the pile’s rank may follow, under `equal_rank` `match`.
        stacked:
          type: integer
          maximum: 6
          minimum: 0
          default: 0
          description: 'Under `four_clears`: how many cards of the pile’s rank lie
            directly beneath it.'
      required:
      - cards
      additionalProperties: false
    KindEnum:
      enum:
      - corrected
      - voided
      - restored
      - recovered
      - merged
      - removed
      - returned
      - approved
      - imported
      - unimported
      - promoted
      - demoted
      type: string
      description: |-
        * `corrected` - %(by)s corrected round %(round)d.
        * `voided` - %(by)s voided round %(round)d.
        * `restored` - %(by)s made round %(round)d count again.
        * `recovered` - %(member)s’s place moved to a new device.
        * `merged` - %(by)s was %(member)s, so their rounds were joined.
        * `removed` - %(by)s removed %(member)s.
        * `returned` - %(by)s let %(member)s come back.
        * `approved` - %(by)s let a seat on another device count for %(member)s.
        * `imported` - %(by)s added rounds from a file.
        * `unimported` - %(by)s took out the rounds that came from a file.
        * `promoted` - %(member)s became an owner.
        * `demoted` - %(member)s is no longer an owner.
    Ladder:
      type: object
      properties:
        rank:
          type: integer
          description: From 0 to 18.
        points:
          type: integer
        goal:
          type: integer
          description: The points for the next rank.
        games:
          type: integer
          description: How many ranked games the caller has ended.
        open_game:
          type: string
          format: uuid
          nullable: true
        label:
          type: string
          description: From 10級 to 九段.
      required:
      - games
      - goal
      - label
      - open_game
      - points
      - rank
    LegalPlay:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
        readings:
          type: array
          items:
            $ref: '#/components/schemas/Reading'
      required:
      - cards
      - readings
    LifeBatch:
      type: object
      properties:
        frames:
          type: array
          items:
            $ref: '#/components/schemas/LifeFrame'
      required:
      - frames
    LifeBounds:
      type: object
      properties:
        x:
          type: integer
        y:
          type: integer
          description: Grows downwards.
        width:
          type: integer
        height:
          type: integer
      required:
      - height
      - width
      - x
      - y
    LifeClassic:
      type: object
      properties:
        name:
          type: string
        summary:
          type: string
        rle:
          type: string
      required:
      - name
      - rle
      - summary
    LifeEvolveRequest:
      type: object
      properties:
        pattern:
          type: string
          minLength: 1
          description: RLE, a picture, Life 1.05 or 1.06, an apgcode, or the kata's
            own grid.
          maxLength: 2097152
        rule:
          type: string
          description: 'Replaces the pattern''s own rule: `B36/S23`, `HighLife`, `B3/S23:T30,20`.'
        generations:
          type: integer
          minimum: 0
      required:
      - generations
      - pattern
      additionalProperties: false
    LifeExportRequest:
      type: object
      properties:
        pattern:
          type: string
          minLength: 1
          description: RLE, a picture, Life 1.05 or 1.06, an apgcode, or the kata's
            own grid.
          maxLength: 2097152
        rule:
          type: string
          description: 'Replaces the pattern''s own rule: `B36/S23`, `HighLife`, `B3/S23:T30,20`.'
        format:
          allOf:
          - $ref: '#/components/schemas/FormatEnum'
          default: rle
        name:
          type: string
          description: For the file.
          maxLength: 80
      required:
      - pattern
      additionalProperties: false
    LifeFile:
      type: object
      properties:
        filename:
          type: string
        text:
          type: string
      required:
      - filename
      - text
    LifeFrame:
      type: object
      properties:
        generation:
          type: integer
        population:
          type: integer
        bounds:
          allOf:
          - $ref: '#/components/schemas/LifeBounds'
          nullable: true
          description: Null when nothing lives.
        rle:
          type: string
          nullable: true
          description: Null past 500,000 cells.
        overview:
          allOf:
          - $ref: '#/components/schemas/LifeOverview'
          nullable: true
          description: Given when `rle` is null.
        name:
          type: string
        rule:
          type: string
        grid:
          allOf:
          - $ref: '#/components/schemas/LifeBounds'
          nullable: true
          description: Null on the unbounded plane.
        engine:
          type: string
          description: '`numpy` or `hashlife`: whichever finished the run.'
      required:
      - bounds
      - engine
      - generation
      - grid
      - name
      - overview
      - population
      - rle
      - rule
    LifeFramesRequest:
      type: object
      properties:
        pattern:
          type: string
          minLength: 1
          description: RLE, a picture, Life 1.05 or 1.06, an apgcode, or the kata's
            own grid.
          maxLength: 2097152
        rule:
          type: string
          description: 'Replaces the pattern''s own rule: `B36/S23`, `HighLife`, `B3/S23:T30,20`.'
        generations:
          type: integer
          minimum: 0
          description: Of the first frame.
        step:
          type: integer
          minimum: 1
          default: 1
          description: Between frames.
        count:
          type: integer
          maximum: 120
          minimum: 1
          default: 30
          description: A heavy pattern gives fewer.
      required:
      - generations
      - pattern
      additionalProperties: false
    LifeNewPatternRequest:
      type: object
      properties:
        pattern:
          type: string
          minLength: 1
          description: RLE, a picture, Life 1.05 or 1.06, an apgcode, or the kata's
            own grid.
          maxLength: 2097152
        rule:
          type: string
          description: 'Replaces the pattern''s own rule: `B36/S23`, `HighLife`, `B3/S23:T30,20`.'
        name:
          type: string
          minLength: 1
          maxLength: 80
        key:
          type: string
          minLength: 1
          description: Sent again with this, a pattern is saved once.
          maxLength: 100
      required:
      - name
      - pattern
      additionalProperties: false
    LifeOverview:
      type: object
      properties:
        block:
          type: integer
          description: The side of the square that each cell stands for.
        rle:
          type: string
      required:
      - block
      - rle
    LifePattern:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 80
        rule:
          type: string
          maxLength: 50
        population:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
        page:
          type: string
          description: The path to share.
        rle:
          type: string
      required:
      - created_at
      - id
      - name
      - page
      - population
      - rle
      - rule
    LifePatternSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 80
        rule:
          type: string
          maxLength: 50
        population:
          type: integer
          maximum: 9223372036854775807
          minimum: 0
          format: int64
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
        page:
          type: string
          description: The path to share.
      required:
      - created_at
      - id
      - name
      - page
      - population
      - rule
    LifeSoupRequest:
      type: object
      properties:
        size:
          type: integer
          maximum: 512
          minimum: 1
          default: 64
        density:
          type: number
          format: double
          maximum: 1
          minimum: 0
          default: 0.35
        rule:
          type: string
          minLength: 1
          default: B3/S23
        seed:
          type: integer
          minimum: 0
          description: Repeats a soup.
      additionalProperties: false
    Likeness:
      type: object
      properties:
        same_suit:
          type: boolean
        same_rank:
          type: boolean
        same_card:
          type: boolean
      required:
      - same_card
      - same_rank
      - same_suit
    LineMarksRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          description: If sent, the change is refused with 409 unless this is current.
        line:
          type: integer
          maximum: 7
          minimum: 0
        marks:
          type: string
          maxLength: 500
      required:
      - line
      - marks
      additionalProperties: false
    Locks:
      type: object
      properties:
        suits:
          type: array
          items:
            type: string
        number:
          type: boolean
      required:
      - number
      - suits
    Loss:
      type: object
      properties:
        seat:
          type: integer
        cards:
          type: array
          items:
            type: string
      required:
      - cards
      - seat
    MaxSetEnum:
      type: integer
      enum:
      - 0
      - 4
    MoreRequestRequest:
      type: object
      properties:
        rounds:
          type: integer
          nullable: true
          default: 1
          description: 'Null: until the host stops it.'
      additionalProperties: false
    MoveRequestRequest:
      type: object
      properties:
        action:
          $ref: '#/components/schemas/ActionEnum'
        cards:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        ranks:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        seat:
          type: integer
          nullable: true
        version:
          type: integer
          nullable: true
      required:
      - action
      additionalProperties: false
    NewClubRequestRequest:
      type: object
      description: A preset and changes to it, which arrive as one `engine.Rules`
        under `rules`.
      properties:
        preset:
          type: string
          minLength: 1
          default: basic
          description: 'One of: basic, party, federation, tycoon, president, uecda,
            federation_match, president_party, president_french.'
        rules:
          $ref: '#/components/schemas/Rules'
        name:
          type: string
          minLength: 1
        nickname:
          type: string
          minLength: 1
          description: The caller's.
      required:
      - name
      - nickname
      additionalProperties: false
    NewGameRequestRequest:
      type: object
      description: A preset and changes to it, which arrive as one `engine.Rules`
        under `rules`.
      properties:
        preset:
          type: string
          minLength: 1
          default: basic
          description: 'One of: basic, party, federation, tycoon, president, uecda,
            federation_match, president_party, president_french.'
        rules:
          $ref: '#/components/schemas/Rules'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatPlanRequestRequest'
          description: 2 to 8; `{}` is open.
        rounds:
          type: integer
          nullable: true
          default: 1
          description: 'Null: until the host stops it.'
        turn_seconds:
          type: integer
          nullable: true
        bot_delay_ms:
          type: integer
          default: 800
        hints:
          type: boolean
          default: false
          description: Allow hints among people.
        deals:
          type: array
          items:
            type: array
            items:
              oneOf:
              - type: array
                items:
                  type: string
              - type: string
        leader:
          type: integer
          nullable: true
        club:
          type: string
          format: uuid
          nullable: true
          description: A club of the caller's, for which it counts. Its rules stand
            in for `preset`.
      required:
      - seats
      additionalProperties: false
    NewMemberRequestRequest:
      type: object
      properties:
        nickname:
          type: string
          minLength: 1
      required:
      - nickname
      additionalProperties: false
    NewMembersRequestRequest:
      type: object
      properties:
        nicknames:
          type: array
          items:
            type: string
            minLength: 1
          description: Those of present members are skipped.
          maxItems: 200
      required:
      - nicknames
      additionalProperties: false
    NewOrderRequest:
      type: object
      description: Either `books` or `counts`, and a `key` if the request may be sent
        again.
      properties:
        books:
          oneOf:
          - type: array
            items:
              type: integer
              minimum: 0
              maximum: 5
            maxItems: 10000
          - type: string
            maxLength: 2000
          description: 'A title for each book: 1 to 5, or 0 to 4 in a list that holds
            a 0.'
        counts:
          type: array
          items:
            type: integer
            maximum: 1000000
            minimum: 0
          description: Copies of each title.
          maxItems: 5
          minItems: 5
        key:
          type: string
          minLength: 1
          description: Any text that is new for each order.
          maxLength: 100
      additionalProperties: false
    NewRoundRequestRequest:
      type: object
      properties:
        order:
          type: array
          items:
            type: string
            minLength: 1
          description: Nicknames, first place first.
          maxItems: 8
        key:
          type: string
          minLength: 1
          default: ''
          description: Makes a retry safe.
          maxLength: 64
        championship:
          type: integer
          nullable: true
          description: Its number. `order` is then one of its tables.
        played_at:
          type: string
          format: date-time
          description: If not now. It decides the season, and the order of rating.
      required:
      - order
      additionalProperties: false
    NewRuleSetRequestRequest:
      type: object
      description: A preset and changes to it, which arrive as one `engine.Rules`
        under `rules`.
      properties:
        preset:
          type: string
          minLength: 1
          default: basic
          description: 'One of: basic, party, federation, tycoon, president, uecda,
            federation_match, president_party, president_french.'
        rules:
          $ref: '#/components/schemas/Rules'
        name:
          type: string
          minLength: 1
      required:
      - name
      additionalProperties: false
    NewScorecardRequest:
      type: object
      properties:
        bowlers:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 30
          maxItems: 8
          minItems: 1
      required:
      - bowlers
      additionalProperties: false
    NewShowdownRequest:
      type: object
      properties:
        hands:
          type: array
          items:
            $ref: '#/components/schemas/PokerEntryRequest'
          maxItems: 10
          minItems: 1
        ace_low:
          type: boolean
          default: true
          description: Whether A-2-3-4-5 is a straight.
        title:
          type: string
          default: ''
          maxLength: 60
      required:
      - hands
      additionalProperties: false
    NextLeadEnum:
      type: string
      enum:
      - loser
      - winner
      - diamond_three
      - spade_three
      - heart_three
      - club_three
    NextRound:
      type: object
      properties:
        seats:
          type: array
          items:
            type: string
          description: Names, seat by seat; none if all sit out. Last place may give
            way.
        queue:
          type: array
          items:
            type: string
          description: Who will still be waiting for a seat.
        sitting_out:
          type: array
          items:
            type: string
        rules:
          $ref: '#/components/schemas/Rules'
        turn_seconds:
          type: integer
          nullable: true
        last_gives_way:
          type: boolean
        held:
          type: boolean
          description: The host is holding the pause before it.
      required:
      - held
      - last_gives_way
      - queue
      - rules
      - seats
      - sitting_out
      - turn_seconds
    NullEnum:
      enum:
      - null
    Order:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        cancelled_at:
          type: string
          format: date-time
          nullable: true
        counts:
          type: array
          items:
            type: integer
        full_price:
          type: string
          format: decimal
          pattern: ^-?\d{0,10}(?:\.\d{0,2})?$
        saving:
          type: string
          format: decimal
          pattern: ^-?\d{0,10}(?:\.\d{0,2})?$
        total:
          type: string
          format: decimal
          pattern: ^-?\d{0,10}(?:\.\d{0,2})?$
        groups:
          type: array
          items:
            $ref: '#/components/schemas/BookGroup'
      required:
      - cancelled_at
      - counts
      - created_at
      - full_price
      - groups
      - id
      - saving
      - total
    OrderEnum:
      type: string
      enum:
      - normal
      - revolution
    OrderRequestRequest:
      type: object
      properties:
        order:
          type: array
          items:
            type: string
            minLength: 1
          description: Nicknames, first place first.
          maxItems: 8
      required:
      - order
      additionalProperties: false
    PaginatedBowlerList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Bowler'
    PaginatedClubImportList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubImport'
    PaginatedClubNoticeList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubNotice'
    PaginatedClubRoundList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubRound'
    PaginatedClubSummaryList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/ClubSummary'
    PaginatedGameSummaryList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
    PaginatedLifePatternSummaryList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/LifePatternSummary'
    PaginatedOrderList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Order'
    PaginatedRuleSetList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/RuleSet'
    PaginatedScorecardList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Scorecard'
    PaginatedShowdownList:
      type: object
      required:
      - results
      properties:
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cD00ODY%3D"
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?cursor=cj0xJnA9NDg3
        results:
          type: array
          items:
            $ref: '#/components/schemas/Showdown'
    PatchedBoardRequestRequest:
      type: object
      properties:
        pinned_note:
          type: string
        meets_at:
          type: string
          format: date-time
          nullable: true
        call_link:
          type: string
          description: Only `https`.
      additionalProperties: false
    PatchedBowlerNameRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 30
        merge:
          type: boolean
          default: false
          description: If you have a bowler of that name, give them this one's games.
      additionalProperties: false
    PatchedChangeClubRequestRequest:
      type: object
      description: '`rules` changes the present ones, or those of `preset` if that
        is sent.'
      properties:
        preset:
          type: string
          minLength: 1
          description: 'One of: basic, party, federation, tycoon, president, uecda,
            federation_match, president_party, president_french.'
        rules:
          $ref: '#/components/schemas/Rules'
        name:
          type: string
          minLength: 1
        ranking:
          allOf:
          - $ref: '#/components/schemas/RankingEnum'
          description: |-
            Of the season.

            * `points` - Points
            * `share` - Share
            * `rating` - Rating
        least_rounds:
          type: integer
          description: For a ranking by share.
      additionalProperties: false
    PatchedChangeMemberRequestRequest:
      type: object
      properties:
        nickname:
          type: string
          minLength: 1
        is_owner:
          type: boolean
      additionalProperties: false
    PatchedChangeRequestRequest:
      type: object
      description: '`rules` changes the present ones, or those of `preset` if that
        is sent.'
      properties:
        preset:
          type: string
          minLength: 1
          description: 'One of: basic, party, federation, tycoon, president, uecda,
            federation_match, president_party, president_french.'
        rules:
          $ref: '#/components/schemas/Rules'
        rounds:
          type: integer
          nullable: true
          description: 'Of the current game, with those already played. Null: until
            the host stops it.'
        turn_seconds:
          type: integer
          nullable: true
        bots:
          type: array
          items:
            type: string
            minLength: 1
            description: 'One of: easy, normal, hard, master.'
          description: The level of each bot that the table is to have. Only once
            it is in play.
        seat_order:
          type: array
          items:
            type: integer
          description: This game's seats, in their new order. Only once the game is
            in play.
        last_gives_way:
          type: boolean
          description: Last place gives its seat to whoever is first in the queue.
      additionalProperties: false
    PatchedLifeSaveRequest:
      type: object
      properties:
        pattern:
          type: string
          minLength: 1
          description: RLE, a picture, Life 1.05 or 1.06, an apgcode, or the kata's
            own grid.
          maxLength: 2097152
        rule:
          type: string
          description: 'Replaces the pattern''s own rule: `B36/S23`, `HighLife`, `B3/S23:T30,20`.'
        name:
          type: string
          minLength: 1
          maxLength: 80
      additionalProperties: false
    PatchedRuleSetChangeRequestRequest:
      type: object
      description: '`rules` changes the present ones, or those of `preset` if that
        is sent.'
      properties:
        preset:
          type: string
          minLength: 1
          description: 'One of: basic, party, federation, tycoon, president, uecda,
            federation_match, president_party, president_french.'
        rules:
          $ref: '#/components/schemas/Rules'
        name:
          type: string
          minLength: 1
      additionalProperties: false
    PatchedScreenRequestRequest:
      type: object
      properties:
        shows:
          $ref: '#/components/schemas/ShowsEnum'
        qr:
          type: boolean
          description: Show a QR code to join the club.
      additionalProperties: false
    PatchedShowdownTitleRequest:
      type: object
      properties:
        title:
          type: string
          maxLength: 60
      additionalProperties: false
    Pick:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
        to:
          type: integer
          description: 'In the phase give: who receives.'
        from:
          type: array
          items:
            type: string
          description: 'In the phase take: the cards on offer.'
      required:
      - max
      - min
    PlayVerdict:
      type: object
      properties:
        legal:
          type: boolean
        code:
          type: string
          nullable: true
          description: Why not, as a move would be told.
        detail:
          type: string
          nullable: true
        reading:
          type: array
          items:
            type: string
          nullable: true
        effects:
          type: array
          items:
            type: string
            description: 'One of: revolution, counter_revolution, jack_back, jack_back_ends,
              nine_reverse, five_skip, seven_pass, ten_discard, queen_bomber, eight_cut,
              spade_three, sandstorm, ambulance, rokurokubi, suit_lock, number_lock,
              equal_skip, equal_match, four_clears, beats, counter, cut, reverse,
              seal, unlock, skip, give, give_back, discard, bomb, take, go_out, go_out_if_unbeaten,
              tribute, cataclysm, exchange, clear, went_out, foul, miyako_ochi, gekokujo,
              deadlock, round_over.'
        foul:
          type: boolean
          description: Whether going out on it would be forbidden.
        house_rules:
          type: array
          items:
            type: string
          description: The names of any that would fire.
        towards_four:
          type: integer
          description: 'Under `four_clears`, if it adds to a rank: the cards stacked,
            when under four.'
        remarks:
          type: array
          items:
            $ref: '#/components/schemas/VerdictRemark'
          description: Only for a position that these rules cannot reach.
      required:
      - code
      - detail
      - effects
      - foul
      - legal
      - reading
    Player:
      type: object
      properties:
        name:
          type: string
          nullable: true
        bot:
          type: string
          nullable: true
        cards:
          type: integer
        state:
          type: string
          description: 'One of: playing, passed, locked_out, skipped, out, fouled,
            fallen.'
        points:
          type: integer
        open:
          type: boolean
        away:
          type: boolean
          description: A bot is standing in for this person.
        yours:
          type: boolean
        program:
          type: boolean
          description: Someone’s program holds this seat.
        temperature:
          type: number
          format: double
          description: Above 0, the bot is `hard` made weaker.
      required:
      - away
      - bot
      - cards
      - name
      - open
      - points
      - program
      - state
      - temperature
      - yours
    PokerEntryRequest:
      type: object
      properties:
        name:
          type: string
          default: ''
          maxLength: 60
        cards:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - cards
      additionalProperties: false
    PokerHand:
      type: object
      properties:
        name:
          type: string
        cards:
          type: array
          items:
            type: string
        category:
          $ref: '#/components/schemas/CategoryEnum'
        category_name:
          type: string
          description: Translated.
        outcome:
          type: string
          description: '`win`, `draw` or `lose`.'
      required:
      - cards
      - category
      - category_name
      - name
      - outcome
    PokerHandsRequest:
      type: object
      properties:
        hands:
          type: array
          items:
            $ref: '#/components/schemas/PokerEntryRequest'
          maxItems: 10
          minItems: 1
        ace_low:
          type: boolean
          default: true
          description: Whether A-2-3-4-5 is a straight.
      required:
      - hands
      additionalProperties: false
    PokerJudgement:
      type: object
      properties:
        winners:
          type: array
          items:
            type: integer
          description: Hands' indexes.
        verdict:
          type: string
        deciding_rank:
          type: string
          nullable: true
        hands:
          type: array
          items:
            $ref: '#/components/schemas/PokerHand'
        report:
          type: array
          items:
            type: string
          description: The lines that the `poker` command prints.
        warnings:
          type: array
          items:
            type: string
      required:
      - deciding_rank
      - hands
      - report
      - verdict
      - warnings
      - winners
    PokerLine:
      type: object
      properties:
        number:
          type: integer
        judgement:
          allOf:
          - $ref: '#/components/schemas/PokerJudgement'
          nullable: true
        code:
          type: string
          nullable: true
        detail:
          type: string
          nullable: true
      required:
      - code
      - detail
      - judgement
      - number
    PokerLines:
      type: object
      properties:
        lines:
          type: array
          items:
            $ref: '#/components/schemas/PokerLine'
      required:
      - lines
    PokerTextRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          description: One showdown a line, in at most 300,000 characters.
          maxLength: 2097152
        ace_low:
          type: boolean
          default: true
      required:
      - text
      additionalProperties: false
    Presets:
      type: object
      properties:
        basic:
          $ref: '#/components/schemas/Rules'
        party:
          $ref: '#/components/schemas/Rules'
        federation:
          $ref: '#/components/schemas/Rules'
        tycoon:
          $ref: '#/components/schemas/Rules'
        president:
          $ref: '#/components/schemas/Rules'
        uecda:
          $ref: '#/components/schemas/Rules'
        federation_match:
          $ref: '#/components/schemas/Rules'
        president_party:
          $ref: '#/components/schemas/Rules'
        president_french:
          $ref: '#/components/schemas/Rules'
      required:
      - basic
      - federation
      - federation_match
      - party
      - president
      - president_french
      - president_party
      - tycoon
      - uecda
    Quote:
      type: object
      properties:
        counts:
          type: array
          items:
            type: integer
        full_price:
          type: string
          format: decimal
          pattern: ^-?\d{0,10}(?:\.\d{0,2})?$
        saving:
          type: string
          format: decimal
          pattern: ^-?\d{0,10}(?:\.\d{0,2})?$
        total:
          type: string
          format: decimal
          pattern: ^-?\d{0,10}(?:\.\d{0,2})?$
        groups:
          type: array
          items:
            $ref: '#/components/schemas/BookGroup'
        one_more:
          type: array
          items:
            type: string
            format: decimal
            pattern: ^-?\d{0,10}(?:\.\d{0,2})?$
            nullable: true
          description: What another copy of each title would add.
      required:
      - counts
      - full_price
      - groups
      - one_more
      - saving
      - total
    RankStep:
      type: object
      properties:
        rank:
          type: integer
          description: From 0 to 18.
        games:
          type: integer
          description: The ranked games that it took, from the start.
        played_at:
          type: string
          format: date-time
        label:
          type: string
          description: From 10級 to 九段.
      required:
      - games
      - label
      - played_at
      - rank
    RankedGameRequestRequest:
      type: object
      properties:
        bot_delay_ms:
          type: integer
          default: 800
          description: For a new game.
      additionalProperties: false
    RankingEnum:
      enum:
      - points
      - share
      - rating
      type: string
      description: |-
        * `points` - Points
        * `share` - Share
        * `rating` - Rating
    ReactionRequestRequest:
      type: object
      properties:
        stamp:
          type: string
          minLength: 1
          description: 'One of: nice, wow, laugh, thinking, oops, cry, thanks, good_game.'
        seat:
          type: integer
          nullable: true
      required:
      - stamp
      additionalProperties: false
    Reading:
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
        effects:
          type: array
          items:
            type: string
            description: 'One of: revolution, counter_revolution, jack_back, jack_back_ends,
              nine_reverse, five_skip, seven_pass, ten_discard, queen_bomber, eight_cut,
              spade_three, sandstorm, ambulance, rokurokubi, suit_lock, number_lock,
              equal_skip, equal_match, four_clears, beats, counter, cut, reverse,
              seal, unlock, skip, give, give_back, discard, bomb, take, go_out, go_out_if_unbeaten,
              tribute, cataclysm, exchange, clear, went_out, foul, miyako_ochi, gekokujo,
              deadlock, round_over.'
        foul:
          type: boolean
        house_rules:
          type: array
          items:
            type: string
          description: The names of any that would fire.
        fired:
          type: array
          items:
            type: integer
          description: 'In place of `house_rules`, where names could take the view
            past 5 MB: their positions in `rules.house_rules`, from 0.'
      required:
      - cards
      - effects
      - foul
    Record:
      type: object
      properties:
        format:
          type: string
          description: '`daifugo-record`'
        version:
          type: integer
          description: '`3`. An import takes earlier ones too.'
        title:
          type: string
          description: The name of its rules, if they have one.
        rules:
          $ref: '#/components/schemas/Rules'
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordPlayer'
        leader:
          type: integer
          nullable: true
        previous:
          type: array
          items:
            type: integer
          description: The seats, best first, as its first round began.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RecordRound'
        rounds_before:
          type: integer
          description: How many its evening had played by then.
        earlier_games:
          type: array
          items:
            $ref: '#/components/schemas/RecordGame'
          description: Of its evening, oldest first.
      required:
      - format
      - players
      - rounds
      - rules
      - version
    RecordGame:
      type: object
      properties:
        title:
          type: string
          description: The name of its rules, if they have one.
        rules:
          $ref: '#/components/schemas/Rules'
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordPlayer'
        leader:
          type: integer
          nullable: true
        previous:
          type: array
          items:
            type: integer
          description: The seats, best first, as its first round began.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RecordRound'
      required:
      - players
      - rounds
      - rules
    RecordGameRequest:
      type: object
      properties:
        title:
          type: string
          description: The name of its rules, if they have one.
        rules:
          $ref: '#/components/schemas/Rules'
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordPlayerRequest'
        leader:
          type: integer
          nullable: true
        previous:
          type: array
          items:
            type: integer
          description: The seats, best first, as its first round began.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RecordRoundRequest'
      required:
      - players
      - rounds
      - rules
      additionalProperties: false
    RecordMove:
      type: object
      properties:
        number:
          type: integer
          description: From 1, across all rounds.
        seat:
          type: integer
        action:
          type: string
          description: 'One of: play, pass, give, discard, bomb, take.'
        cards:
          type: array
          items:
            type: string
        ranks:
          type: array
          items:
            type: string
        automatic:
          type: boolean
        stand_in:
          type: boolean
          description: A bot made it, in a person's seat.
      required:
      - action
      - seat
    RecordMoveRequest:
      type: object
      properties:
        number:
          type: integer
          description: From 1, across all rounds.
        seat:
          type: integer
        action:
          type: string
          description: 'One of: play, pass, give, discard, bomb, take.'
        cards:
          type: array
          items:
            type: string
        ranks:
          type: array
          items:
            type: string
        automatic:
          type: boolean
        stand_in:
          type: boolean
          description: A bot made it, in a person's seat.
      required:
      - action
      - seat
      additionalProperties: false
    RecordPlayer:
      type: object
      properties:
        name:
          type: string
          description: Blank for someone who has none, as after deleting their data.
        bot:
          type: string
          nullable: true
        temperature:
          type: number
          format: double
          description: Above 0, the bot is `hard` made weaker.
        participant:
          type: integer
          description: The same in each game of an evening.
      required:
      - name
    RecordPlayerRequest:
      type: object
      properties:
        name:
          type: string
          description: Blank for someone who has none, as after deleting their data.
        bot:
          type: string
          nullable: true
        temperature:
          type: number
          format: double
          description: Above 0, the bot is `hard` made weaker.
        participant:
          type: integer
          description: The same in each game of an evening.
      required:
      - name
      additionalProperties: false
    RecordRequest:
      type: object
      properties:
        format:
          type: string
          description: '`daifugo-record`'
        version:
          type: integer
          description: '`3`. An import takes earlier ones too.'
        title:
          type: string
          description: The name of its rules, if they have one.
        rules:
          $ref: '#/components/schemas/Rules'
        players:
          type: array
          items:
            $ref: '#/components/schemas/RecordPlayerRequest'
        leader:
          type: integer
          nullable: true
        previous:
          type: array
          items:
            type: integer
          description: The seats, best first, as its first round began.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/RecordRoundRequest'
        rounds_before:
          type: integer
          description: How many its evening had played by then.
        earlier_games:
          type: array
          items:
            $ref: '#/components/schemas/RecordGameRequest'
          description: Of its evening, oldest first.
      required:
      - format
      - players
      - rounds
      - rules
      - version
      additionalProperties: false
    RecordRound:
      type: object
      properties:
        deal:
          type: array
          items:
            type: array
            items:
              type: string
          description: Each seat's hand, before any exchange.
        drawn_seat:
          type: integer
          description: Who leads if the rules leave it to chance.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RecordMove'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Result'
      required:
      - deal
      - moves
    RecordRoundRequest:
      type: object
      properties:
        deal:
          type: array
          items:
            type: array
            items:
              type: string
          description: Each seat's hand, before any exchange.
        drawn_seat:
          type: integer
          description: Who leads if the rules leave it to chance.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RecordMoveRequest'
        results:
          type: array
          items:
            $ref: '#/components/schemas/ResultRequest'
      required:
      - deal
      - moves
      additionalProperties: false
    RecoverRequest:
      type: object
      properties:
        code:
          type: string
          minLength: 1
          description: In any letter case or spacing.
          maxLength: 200
      required:
      - code
      additionalProperties: false
    RecoveryCode:
      type: object
      properties:
        code:
          type: string
      required:
      - code
    RecoveryLink:
      type: object
      properties:
        link:
          type: string
      required:
      - link
    RemovedBowlerRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          description: If sent, the change is refused with 409 unless this is current.
        line:
          type: integer
          maximum: 7
          minimum: 0
      required:
      - line
      additionalProperties: false
    Result:
      type: object
      properties:
        seat:
          type: integer
        reason:
          type: string
          description: 'One of: went_out, left_with_cards, deadlock, gekokujo, miyako_ochi,
            foul_joker, foul_two, foul_three, foul_eight_cut, foul_spade_three, foul_house_rule.'
        title:
          type: string
          description: 'One of: daifugo, fugo, heimin, hinmin, daihinmin.'
        points:
          type: integer
      required:
      - points
      - reason
      - seat
      - title
    ResultRequest:
      type: object
      properties:
        seat:
          type: integer
        reason:
          type: string
          minLength: 1
          description: 'One of: went_out, left_with_cards, deadlock, gekokujo, miyako_ochi,
            foul_joker, foul_two, foul_three, foul_eight_cut, foul_spade_three, foul_house_rule.'
        title:
          type: string
          minLength: 1
          description: 'One of: daifugo, fugo, heimin, hinmin, daihinmin.'
        points:
          type: integer
      required:
      - points
      - reason
      - seat
      - title
    ReviewedMove:
      type: object
      properties:
        action:
          type: string
          description: 'One of: play, pass, give, discard, bomb, take.'
        cards:
          type: array
          items:
            type: string
        ranks:
          type: array
          items:
            type: string
      required:
      - action
      - cards
      - ranks
    RichGiveEnum:
      type: string
      enum:
      - any
      - weakest
    RollsRequest:
      type: object
      description: Either `rolls` or `marks`.
      properties:
        rolls:
          type: array
          items:
            type: integer
          maxItems: 100
        marks:
          type: string
          maxLength: 500
      additionalProperties: false
    RoundReview:
      type: object
      properties:
        round:
          type: integer
        seat:
          type: integer
        done:
          type: integer
        total:
          type: integer
        complete:
          type: boolean
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
      required:
      - complete
      - decisions
      - done
      - round
      - seat
      - total
    RuleSet:
      type: object
      properties:
        id:
          type: string
          format: uuid
          readOnly: true
        name:
          type: string
          maxLength: 30
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          readOnly: true
        created_at:
          type: string
          format: date-time
          readOnly: true
          title: Created
      required:
      - created_at
      - id
      - name
      - rules
    Rules:
      type: object
      properties:
        jokers:
          allOf:
          - $ref: '#/components/schemas/JokersEnum'
          description: A joker beats any single card, or stands for any card in a
            set or stairs.
        even_deal:
          type: boolean
          description: Spare cards, never jokers, are set aside unseen so that all
            hands are equal.
        first_lead:
          allOf:
          - $ref: '#/components/schemas/FirstLeadEnum'
          description: Who leads the first round.
        next_lead:
          allOf:
          - $ref: '#/components/schemas/NextLeadEnum'
          description: Who leads each later round, after the exchange.
        lead_holds_card:
          type: boolean
          description: Whoever leads by holding a three must play it in the round’s
            first play.
        exchange:
          allOf:
          - $ref: '#/components/schemas/ExchangeEnum'
          description: Last place hands its best cards to first place, who picks as
            many to give back.
        blind_exchange:
          type: boolean
          description: The richer player chooses what to give before seeing the tribute.
        rich_give:
          allOf:
          - $ref: '#/components/schemas/RichGiveEnum'
          description: Which cards the richer player gives in the exchange.
        cataclysm:
          type: boolean
          description: If last place is dealt no joker and nothing above 10, it swaps
            whole hands with first place.
        reset_every:
          type: integer
          minimum: 0
          maximum: 100
          description: After so many rounds, titles are forgotten and points carry
            on. 0 means never.
        reseat:
          type: boolean
          description: Play goes round in the order of last round’s places, from first
            to last.
        pass_lock:
          type: boolean
          description: Once you pass, you sit out until the pile clears.
        lead_pass:
          type: boolean
          description: The leader may pass the lead on; 20 passes in a row end the
            round.
        beat_own_play:
          type: boolean
          description: When nobody answers your play, you may play on it yourself.
        equal_rank:
          allOf:
          - $ref: '#/components/schemas/EqualRankEnum'
          description: Whether a set may go on a set of the same rank and count.
        max_set:
          allOf:
          - $ref: '#/components/schemas/MaxSetEnum'
          description: Whether jokers may make a set of five or six.
        stairs:
          type: boolean
          description: Three or more cards in a row, all of one suit, make a play.
        stairs_overlap:
          type: boolean
          description: Stairs need only start one rank stronger, not beat every card
            on the pile.
        stairs_effects:
          type: boolean
          description: Whatever power a rank has at this table fires inside stairs
            as well as in sets.
        stairs_revolution:
          allOf:
          - $ref: '#/components/schemas/StairsRevolutionEnum'
          description: Long stairs turn the order of the cards upside down.
        joker_beyond_ends:
          type: boolean
          description: In stairs, a joker may stand one step above the 2 or below
            the 3.
        stairs_jokers:
          allOf:
          - $ref: '#/components/schemas/StairsJokersEnum'
          description: Where a joker may stand in stairs.
        stairs_without_twos:
          type: boolean
          description: 'Stairs end at the ace: they hold no 2, and no joker that stands
            for one.'
        emperor:
          type: boolean
          description: Four cards in a row, one of each suit and no joker, are stairs
            and a revolution.
        revolution:
          type: boolean
          description: A set of four or more turns the order upside down. Another
            turns it back.
        coup:
          type: boolean
          description: Exactly three 9s make a revolution.
        jack_back:
          type: boolean
          description: A jack turns the order upside down until the pile clears.
        joker_reverses:
          type: boolean
          description: While the order is reversed, jokers alone are the weakest play.
        eight_cut:
          type: boolean
          description: An 8 clears the pile, and its player leads.
        spade_three:
          type: boolean
          description: 3♠ beats a lone joker and clears the pile.
        sandstorm:
          type: boolean
          description: Exactly three 3s go on any pile and clear it.
        ambulance:
          type: boolean
          description: Exactly two 9s clear the pile.
        rokurokubi:
          type: boolean
          description: Exactly two 6s clear the pile.
        four_clears:
          type: boolean
          description: When sets of one rank, each laid on the last, come to four
            cards, the pile clears.
        suit_lock:
          type: boolean
          description: Match the suits on the pile, and later plays must match them
            until it clears.
        partial_lock:
          type: boolean
          description: Share any suits with the pile, and later plays must hold them
            until it clears.
        tight_lock:
          type: boolean
          description: Beat a set by exactly one rank in the same suits, and suits
            and numbers lock.
        joker_starts_lock:
          type: boolean
          description: A play that holds a joker can start a suit lock, not only meet
            one.
        number_lock:
          type: boolean
          description: Beat a set by exactly one rank, and each later set must do
            the same.
        five_skip:
          type: boolean
          description: Each 5 skips one player.
        seven_pass:
          type: boolean
          description: For each 7, you may give one card to the next player.
        nine_reverse:
          type: boolean
          description: A play with a 9 reverses the direction of play.
        ten_discard:
          type: boolean
          description: For each 10, you may discard one card face up.
        queen_bomber:
          type: boolean
          description: For each queen, you may name a rank that everyone must discard.
        must_choose:
          type: boolean
          description: A give or a discard takes its full count, or the whole hand
            if that is smaller.
        forbidden_finish:
          type: array
          items:
            $ref: '#/components/schemas/ForbiddenFinishEnum'
          description: You may go out on these cards, but it is a foul, and you rank
            below everyone who does not foul.
        foul_follows_back:
          type: boolean
          description: Jack-back also swaps the strongest and weakest ranks for forbidden
            finishes.
        finish_clears:
          type: boolean
          description: When a play puts anyone out, the pile clears.
        miyako_ochi:
          type: boolean
          description: If someone else is first out with no foul, last round’s winner
            is out too, and ranks below everyone but those who foul.
        gekokujo:
          type: boolean
          description: If last round’s loser is first out with no foul, the round
            ends at once, with last round’s places reversed.
        points:
          type: array
          items:
            type: integer
          nullable: true
          description: Points by place, best first, and 0 for the rest. Left empty,
            they run from the number of players down to 1.
        last_round_bonus:
          type: integer
          minimum: 0
          maximum: 100
          description: More points for first place in the last round of each set,
            or with no sets, in the last of a fixed number of rounds.
        target_points:
          type: integer
          minimum: 0
          maximum: 10000
          description: Play ends once a round takes someone’s total to this. 0 means
            no target.
        tie_break:
          allOf:
          - $ref: '#/components/schemas/TieBreakEnum'
          description: How players with the same total are ranked.
        titles:
          allOf:
          - $ref: '#/components/schemas/TitlesEnum'
          description: What the places are called.
        house_rules:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                minLength: 1
                maxLength: 30
              when:
                type: object
                properties:
                  rank:
                    type: string
                    enum:
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    - '10'
                    - J
                    - Q
                    - K
                    - A
                    - '2'
                    - JK
                    description: '`JK` means jokers alone.'
                  shape:
                    type: string
                    enum:
                    - set
                    - stairs
                  min:
                    type: integer
                    minimum: 1
                    maximum: 15
                  max:
                    type: integer
                    minimum: 1
                    maximum: 15
                  suits:
                    type: array
                    items:
                      type: string
                      enum:
                      - S
                      - H
                      - D
                      - C
                    maxItems: 4
                  natural:
                    type: boolean
                    description: It holds no joker.
                additionalProperties: false
                description: What the play must match.
              'on':
                type: object
                properties:
                  rank:
                    type: string
                    enum:
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    - '10'
                    - J
                    - Q
                    - K
                    - A
                    - '2'
                    - JK
                    description: '`JK` means jokers alone.'
                  shape:
                    type: string
                    enum:
                    - set
                    - stairs
                  min:
                    type: integer
                    minimum: 1
                    maximum: 15
                  max:
                    type: integer
                    minimum: 1
                    maximum: 15
                  suits:
                    type: array
                    items:
                      type: string
                      enum:
                      - S
                      - H
                      - D
                      - C
                    maxItems: 4
                  natural:
                    type: boolean
                    description: It holds no joker.
                additionalProperties: false
                description: What the pile must match.
              order:
                type: string
                enum:
                - normal
                - revolution
              beats:
                type: boolean
                description: It may go on the pile, whatever that is.
              then:
                type: array
                items:
                  type: object
                  properties:
                    do:
                      type: string
                      enum:
                      - clear
                      - revolution
                      - back
                      - reverse
                      - seal
                      - end_back
                      - unlock
                      - skip
                      - give
                      - give_back
                      - discard
                      - bomb
                      - take
                      - go_out
                      - go_out_if_unbeaten
                      - foul
                    count:
                      type: integer
                      minimum: 1
                      maximum: 6
                  additionalProperties: false
                  required:
                  - do
                maxItems: 16
            additionalProperties: false
            required:
            - name
            - when
          maxItems: 24
          description: Up to 24 rules of the table’s own.
      additionalProperties: false
    Scorecard:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
        created_at:
          type: string
          format: date-time
        number:
          type: integer
          description: Within its series, from 1.
        complete:
          type: boolean
        turn:
          type: integer
          nullable: true
          description: The index of the line that is up.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ScorecardLine'
      required:
      - complete
      - created_at
      - id
      - lines
      - number
      - turn
      - version
    ScorecardChangeRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          description: If sent, the change is refused with 409 unless this is current.
      additionalProperties: false
    ScorecardLine:
      type: object
      properties:
        bowler:
          type: string
          format: uuid
        name:
          type: string
        skipped:
          type: boolean
        game:
          $ref: '#/components/schemas/BowlingScore'
      required:
      - bowler
      - game
      - name
      - skipped
    ScreenRequestRequest:
      type: object
      properties:
        shows:
          $ref: '#/components/schemas/ShowsEnum'
        qr:
          type: boolean
          description: Show a QR code to join the club.
      additionalProperties: false
    SeasonRequestRequest:
      type: object
      properties:
        name:
          type: string
          default: ''
      additionalProperties: false
    SeatPlanRequestRequest:
      type: object
      properties:
        name:
          type: string
          nullable: true
          minLength: 1
          description: Makes the seat the caller's.
        bot:
          type: string
          nullable: true
          minLength: 1
          description: 'One of: easy, normal, hard, master.'
        member:
          type: string
          nullable: true
          minLength: 1
          description: 'With `club`: the nickname of the member for whom a named seat
            counts, or null for a visitor. The first named seat without it is the
            caller''s, and others are visitors''.'
      additionalProperties: false
    SentReaction:
      type: object
      properties:
        seat:
          type: integer
        stamp:
          type: string
          description: 'One of: nice, wow, laugh, thinking, oops, cry, thanks, good_game.'
      required:
      - seat
      - stamp
    Series:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Scorecard'
        bowlers:
          type: array
          items:
            $ref: '#/components/schemas/SeriesRow'
      required:
      - bowlers
      - games
    SeriesRow:
      type: object
      properties:
        name:
          type: string
        scores:
          type: array
          items:
            type: integer
            nullable: true
          description: Null for a game that the bowler has not finished, or was not
            in.
        total:
          type: integer
          description: Of the finished games.
      required:
      - name
      - scores
      - total
    ShapeEnum:
      enum:
      - names_in_order
      - places_by_member
      type: string
      description: |-
        * `names_in_order` - names_in_order
        * `places_by_member` - places_by_member
    Share:
      type: object
      properties:
        count:
          type: integer
        rate:
          type: number
          format: double
          nullable: true
          description: From 0 to 1; null out of none.
      required:
      - count
      - rate
    SheetRow:
      type: object
      properties:
        name:
          type: string
        rounds:
          type: integer
        points:
          type: integer
        firsts:
          type: integer
        mean_place:
          type: number
          format: double
          nullable: true
      required:
      - firsts
      - mean_place
      - name
      - points
      - rounds
    Showdown:
      type: object
      properties:
        id:
          type: string
          format: uuid
        title:
          type: string
        ace_low:
          type: boolean
        created_at:
          type: string
          format: date-time
        winners:
          type: array
          items:
            type: integer
          description: Hands' indexes.
        verdict:
          type: string
        deciding_rank:
          type: string
          nullable: true
        hands:
          type: array
          items:
            $ref: '#/components/schemas/PokerHand'
        report:
          type: array
          items:
            type: string
          description: The lines that the `poker` command prints.
        warnings:
          type: array
          items:
            type: string
      required:
      - ace_low
      - created_at
      - deciding_rank
      - hands
      - id
      - report
      - title
      - verdict
      - warnings
      - winners
    ShowsEnum:
      enum:
      - both
      - tables
      - tonight
      - championship
      type: string
      description: |-
        * `both` - The tables, and the scores that they play for
        * `tables` - Only the tables
        * `tonight` - Only tonight’s scores
        * `championship` - Only the championship’s scores
    SitOutRequestRequest:
      type: object
      properties:
        seat:
          type: integer
          nullable: true
      additionalProperties: false
    SitterRequestRequest:
      type: object
      properties:
        member:
          type: string
          minLength: 1
          description: A nickname.
      required:
      - member
      additionalProperties: false
    SkippedBowlerRequest:
      type: object
      properties:
        version:
          type: integer
          minimum: 0
          description: If sent, the change is refused with 409 unless this is current.
        line:
          type: integer
          maximum: 7
          minimum: 0
        skipped:
          type: boolean
          default: true
          description: False brings the bowler back.
      required:
      - line
      additionalProperties: false
    StairsJokersEnum:
      type: string
      enum:
      - any
      - inside
      - none
    StairsRevolutionEnum:
      type: integer
      enum:
      - 0
      - 4
      - 5
    Stats:
      type: object
      properties:
        rounds:
          type: integer
        small_sample:
          type: boolean
          description: Whether there are under 30 rounds.
        titles:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Share'
          description: By title.
        climbs:
          allOf:
          - $ref: '#/components/schemas/Share'
          description: Rounds that ended with a better title, of those begun with
            one.
        falls:
          allOf:
          - $ref: '#/components/schemas/Share'
          description: The same, with a worse title.
        fouls:
          $ref: '#/components/schemas/Share'
        places:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Share'
          description: In ranked games, by place from 1.
        ranks:
          type: array
          items:
            $ref: '#/components/schemas/RankStep'
          description: Each change, oldest first.
        places_lost:
          allOf:
          - $ref: '#/components/schemas/Estimate'
          nullable: true
          description: A round, in the latest reviewed rounds.
        trend:
          type: array
          items:
            $ref: '#/components/schemas/Estimate'
          description: The same, 20 at a time.
      required:
      - climbs
      - falls
      - fouls
      - places
      - places_lost
      - ranks
      - rounds
      - small_sample
      - titles
      - trend
    StrongerEnum:
      enum:
      - a
      - b
      - equal
      type: string
      description: |-
        * `a` - a
        * `b` - b
        * `equal` - equal
    TableLocksRequestRequest:
      type: object
      properties:
        suits:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
          description: Any of S, H, D and C.
        number:
          type: boolean
      additionalProperties: false
    TablePlanRequestRequest:
      type: object
      properties:
        names:
          type: array
          items:
            type: string
            minLength: 1
          description: With none, there is no table of this number.
          maxItems: 8
        real_cards:
          type: boolean
          default: false
      required:
      - names
      additionalProperties: false
    TieBreakEnum:
      type: string
      enum:
      - share
      - firsts
    TitlesEnum:
      type: string
      enum:
      - daifugo
      - president
      - tycoon
    Token:
      type: object
      properties:
        token:
          type: string
      required:
      - token
    Tonight:
      type: object
      properties:
        draws:
          type: integer
          description: How many there have been tonight.
        tables:
          type: array
          items:
            $ref: '#/components/schemas/ClubTable'
        sheet:
          type: array
          items:
            $ref: '#/components/schemas/SheetRow'
      required:
      - draws
      - sheet
      - tables
    Turns:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameView'
      required:
      - next
      - results
    TypedScorecard:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
        created_at:
          type: string
          format: date-time
        number:
          type: integer
          description: Within its series, from 1.
        complete:
          type: boolean
        turn:
          type: integer
          nullable: true
          description: The index of the line that is up.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ScorecardLine'
        warnings:
          type: array
          items:
            type: string
          readOnly: true
          description: Which way `10` was read, where that was in doubt.
      required:
      - complete
      - created_at
      - id
      - lines
      - number
      - turn
      - version
      - warnings
    VerdictRemark:
      type: object
      properties:
        code:
          type: string
          description: '`no_revolution`, `no_jack_back`, `no_suit_lock`, `no_number_lock`,
            `no_seal`, `no_counter`, `no_equal_match`, `no_four_clears` or `no_opening`
            for a state that the rules lack; `no_pile` for jack-back, a lock or countering
            on a lead; `no_set` for `must_match` or `stacked` with no set on the pile;
            `duplicate_card` or `too_many_jokers` beside another reason why the play
            is not legal.'
        detail:
          type: string
      required:
      - code
      - detail
    VoidRequestRequest:
      type: object
      properties:
        void:
          type: boolean
          default: true
      additionalProperties: false
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
    guestCookie:
      type: apiKey
      in: cookie
      name: guest
tags:
- name: guests
- name: daifugo
