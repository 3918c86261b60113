openapi: 3.1.0
info:
  description: |-
    A stateless referee for Phase 10: it deals, validates phases, applies moves, scores hands and
    computes odds. Phase 10 is a trademark of Mattel, with which this project is not affiliated.

    - Seats and meld ids count from 0; rounds and phases from 1. Piles are listed top card first.
    - Answers leave an absent value out, and never hold `null`. A flag that is left out is false.
      In a request, `null` for an optional field means absent. So does `[]`, unless the field says
      what it means.
    - Requests refuse unknown fields and wrong types. Whatever an answer gives is accepted back.
    - Answers may gain fields, and every `code` and event `type` may gain values.
    - Every error is an RFC 9457 problem with a stable `code`. Where a move breaks several rules,
      the first 409 code listed is given. Any request can also get the 405, 431 and 500 that are
      listed for moves.
  title: Phase 10 referee
  version: 2.0.0
servers:
- {url: /}
tags:
- {name: rules, description: The ways to play.}
- {name: cards, description: 'Questions about cards, outside any game.'}
- {name: odds, description: Chances. The same request always gets the same answer.}
- {name: games, description: 'Games with an open state, for callers that may see every card.'}
- {name: analysis, description: 'Chances against the other players, and what each turn gave up.'}
- {name: tables, description: 'Games with a sealed state, for players'' own devices.'}
- {name: rooms, description: 'Friends gather by an invite, play at a table, and play again.'}
- {name: service, description: 'The service itself. See also `/metrics`, `/openapi.yaml` and `/docs`.'}
- {name: webhooks, description: What the service sends to an app's own backend.}
paths:
  /v1/rules:
    get:
      operationId: list_presets
      tags: [rules]
      summary: List the presets
      description: Any request's `rules` may name one, and change options on top of it.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      responses:
        '200':
          description: The presets.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PresetList'}
              example:
                presets:
                - {name: classic, description: 'The ten phases in order, for 2 to 6 players.'}
                - {name: masters, description: 'Masters Edition: declare phases in any order, and keep
                    a private save pile.'}
                - {name: ten_rounds, description: 'Ten rounds: everyone moves on each round, and the lowest
                    total wins.'}
                - {name: five_phases, description: A short game of phases 1 to 5.}
                - {name: even_phases, description: 'Phases 2, 4, 6, 8 and 10 only.'}
                - {name: regular_cards, description: 'The classic game with two packs of ordinary cards:
                    Kings are wild and Jokers skip.'}
          links:
            rules:
              operationId: get_rules
              description: Get a preset by its name.
              parameters: {preset: $response.body#/presets/0/name}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '429':
          description: '- `rate_limited`: This address has opened too many games, or a proxy asks it to
            slow down.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/rules/{preset}:
    get:
      operationId: get_rules
      tags: [rules]
      summary: Get a preset's options
      description: Every option, resolved. The answer is accepted as `rules` anywhere.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: preset
        in: path
        required: true
        schema:
          type: string
          enum: [classic, masters, ten_rounds, five_phases, even_phases, regular_cards]
        example: masters
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      responses:
        '200':
          description: A preset and the options that differ from it. Answers give every option.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rules'}
              example:
                preset: masters
                phases:
                - number: 1
                  text: set of 3 + set of 3
                  groups:
                  - {kind: set, size: 3}
                  - {kind: set, size: 3}
                - number: 2
                  text: set of 3 + run of 4
                  groups:
                  - {kind: set, size: 3}
                  - {kind: run, size: 4}
                - number: 3
                  text: set of 4 + run of 4
                  groups:
                  - {kind: set, size: 4}
                  - {kind: run, size: 4}
                - number: 4
                  text: run of 7
                  groups:
                  - {kind: run, size: 7}
                - number: 5
                  text: run of 8
                  groups:
                  - {kind: run, size: 8}
                - number: 6
                  text: run of 9
                  groups:
                  - {kind: run, size: 9}
                - number: 7
                  text: set of 4 + set of 4
                  groups:
                  - {kind: set, size: 4}
                  - {kind: set, size: 4}
                - number: 8
                  text: 7 of one color
                  groups:
                  - {kind: color, size: 7}
                - number: 9
                  text: set of 5 + set of 2
                  groups:
                  - {kind: set, size: 5}
                  - {kind: set, size: 2}
                - number: 10
                  text: set of 5 + set of 3
                  groups:
                  - {kind: set, size: 5}
                  - {kind: set, size: 3}
                sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                phase_order: declared
                advance: completed
                natural_per: phase
                skip_limit: consecutive
                hit_on_lay_down_turn: true
                must_discard: false
                final_turns: false
                save_limit: 10
                hand_size: 10
                max_players: 4
                deck: {copies: 2, wilds: 8, skips: 2}
                points: {low: 5, high: 10, skip: 15, wild: 25}
                max_turns: 1000
                max_rounds: 200
                notation: phase10
                skip_target: chosen
                turned_up: any
                wild_swap: false
                extra_melds: false
                share_ties: false
                final_tie: points
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '404':
          description: '- `not_found`: There is no such route or preset.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_found: {$ref: '#/components/examples/not_found'}
        '429':
          description: '- `rate_limited`: This address has opened too many games, or a proxy asks it to
            slow down.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/rules/resolve:
    post:
      operationId: resolve_rules
      tags: [rules]
      summary: Check some rules
      description: Every option, resolved, as for a preset. Rules that cannot be played are refused.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ResolveRequest'}
            example:
              rules: {preset: five_phases, hand_size: 8}
      responses:
        '200':
          description: A preset and the options that differ from it. Answers give every option.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rules'}
              example:
                preset: five_phases
                phases:
                - number: 1
                  text: set of 3 + set of 3
                  groups:
                  - {kind: set, size: 3}
                  - {kind: set, size: 3}
                - number: 2
                  text: set of 3 + run of 4
                  groups:
                  - {kind: set, size: 3}
                  - {kind: run, size: 4}
                - number: 3
                  text: set of 4 + run of 4
                  groups:
                  - {kind: set, size: 4}
                  - {kind: run, size: 4}
                - number: 4
                  text: run of 7
                  groups:
                  - {kind: run, size: 7}
                - number: 5
                  text: run of 8
                  groups:
                  - {kind: run, size: 8}
                - number: 6
                  text: run of 9
                  groups:
                  - {kind: run, size: 9}
                - number: 7
                  text: set of 4 + set of 4
                  groups:
                  - {kind: set, size: 4}
                  - {kind: set, size: 4}
                - number: 8
                  text: 7 of one color
                  groups:
                  - {kind: color, size: 7}
                - number: 9
                  text: set of 5 + set of 2
                  groups:
                  - {kind: set, size: 5}
                  - {kind: set, size: 2}
                - number: 10
                  text: set of 5 + set of 3
                  groups:
                  - {kind: set, size: 5}
                  - {kind: set, size: 3}
                sequence: [1, 2, 3, 4, 5]
                phase_order: fixed
                advance: completed
                natural_per: phase
                skip_limit: consecutive
                hit_on_lay_down_turn: true
                must_discard: false
                final_turns: false
                save_limit: 0
                hand_size: 8
                max_players: 6
                deck: {copies: 2, wilds: 8, skips: 4}
                points: {low: 5, high: 10, skip: 15, wild: 25}
                max_turns: 1000
                max_rounds: 200
                notation: phase10
                skip_target: chosen
                turned_up: any
                wild_swap: false
                extra_melds: false
                share_ties: false
                final_tie: points
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: '- `invalid_rules`: The rules cannot be played, or not by so many. The option is
            named.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/phases/parse:
    post:
      operationId: parse_phases
      tags: [rules]
      summary: Read phases from text
      description: A phase of more than 10 cards also needs a larger `hand_size`.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ParseRequest'}
            example:
              text: |-
                1. 2 sets of 3
                2. Vierling und Dreierfolge
                3. 5 odd cards
      responses:
        '200':
          description: What each line was read as. Blank lines, a title and a table's head are passed
            over.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ParsedPhases'}
              example:
                phases:
                - number: 1
                  text: set of 3 + set of 3
                  groups:
                  - {kind: set, size: 3}
                  - {kind: set, size: 3}
                - number: 2
                  text: set of 4 + run of 3
                  groups:
                  - {kind: set, size: 4}
                  - {kind: run, size: 3}
                unread:
                - line: 3
                  code: unsupported
                  detail: 'A phase cannot ask for this: "odd".'
                  values: {words: odd}
          links:
            rules:
              operationId: resolve_rules
              description: Make rules of the phases that were read.
              x-requestBody:
                rules: {phases: $response.body#/phases}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/phases/validate:
    post:
      operationId: validate_phase
      tags: [cards]
      summary: Check that cards make a phase
      description: Cards that are not the phase are an answer, with reasons, and no error.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ValidatePhaseRequest'}
            example:
              phase: 2
              groups:
              - cards: [R3, B3, G3]
              - cards: [R7, B8, W, Y10]
      responses:
        '200':
          description: Whether the cards are the phase.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PhaseValidation'}
              example:
                valid: true
                groups:
                - cards: [R3, B3, G3]
                  kind: set
                  number: 3
                - cards: [R7, B8, W, Y10]
                  kind: run
                  start: 7
                reasons: []
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `too_many_copies`: The request has more copies of a card than the deck.
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_copies: {$ref: '#/components/examples/too_many_copies'}
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/phases/solve:
    post:
      operationId: solve_hand
      tags: [cards]
      summary: Find how near a hand is to each phase
      description: 'The search is exhaustive: it finds the best layout, or the fewest cards missing.'
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SolveRequest'}
            example:
              hand: [R3, B3, G3, R7, B8, W, Y10, G12, S, Y1]
              phase: 3
      responses:
        '200':
          description: How the hand stands to each phase asked about.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Solutions'}
              example:
                phases:
                - phase: 3
                  complete: false
                  missing: 1
                  outs:
                  - {card: R3, count: 1}
                  - {card: R9, count: 2}
                  - {card: B3, count: 1}
                  - {card: B9, count: 2}
                  - {card: G3, count: 1}
                  - {card: G9, count: 2}
                  - {card: Y3, count: 2}
                  - {card: Y9, count: 2}
                  - {card: W, count: 7}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `too_many_copies`: The request has more copies of a card than the deck.
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_copies: {$ref: '#/components/examples/too_many_copies'}
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/hits/validate:
    post:
      operationId: validate_hit
      tags: [cards]
      summary: Check that a card fits a meld
      description: A Wild in a meld keeps the meaning that it was laid with.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ValidateHitRequest'}
            example:
              meld:
                kind: run
                cards: [R3, R4, R5, W]
              card: B7
      responses:
        '200':
          description: Whether the card fits.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HitValidation'}
              example:
                valid: true
                ends: [high]
                reasons: []
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `too_many_copies`: The request has more copies of a card than the deck.
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_copies: {$ref: '#/components/examples/too_many_copies'}
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/hands/score:
    post:
      operationId: score_hands
      tags: [cards]
      summary: Count the points left in hands
      description: Each hand stands alone, so they need not come from one deal.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScoreRequest'}
            example:
              hands:
              - [R3, G12, W]
              - []
      responses:
        '200':
          description: What the hands cost.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scores'}
              example:
                hands:
                - points: 40
                  breakdown:
                  - {kind: low, count: 1, points: 5}
                  - {kind: high, count: 1, points: 10}
                  - {kind: wild, count: 1, points: 25}
                - points: 0
                  breakdown: []
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `too_many_copies`: The request has more copies of a card than the deck.
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_copies: {$ref: '#/components/examples/too_many_copies'}
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/scoresheets:
    post:
      operationId: keep_score
      tags: [cards]
      summary: Keep score for a game with real cards
      description: Send all the rounds so far. A likely slip gives a warning, not a refusal.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ScoresheetRequest'}
            example:
              players:
              - {name: North}
              - {name: South}
              rounds:
              - went_out: 0
                results:
                - {seat: 0, laid_down: true, points: 0}
                - {seat: 1, laid_down: true, points: 47}
      responses:
        '200':
          description: The standings.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Scoresheet'}
              example:
                status: playing
                winners: []
                dealer: 0
                players:
                - name: North
                  score: 0
                  phase: 2
                  completed: [1]
                  rank: 1
                  totals: [0]
                - name: South
                  score: 47
                  phase: 2
                  completed: [1]
                  rank: 2
                  totals: [47]
                warnings:
                - code: unlikely_points
                  pointer: /rounds/0/results/1/points
                  detail: No hand after laying down is left with 47 points.
                  values: {points: 47, seat: 1, hand_size: 10}
          links:
            carry_over:
              operationId: keep_score
              description: Go on from these standings, with the later rounds only.
              x-requestBody:
                players: $response.body#/players
                rounds: []
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
            - `unknown_seat`: There is no such seat.
            - `invalid_setup`: The players or the arranged cards cannot start a game.
            - `duplicate_seat`: A round of a score sheet has two results for one seat.
            - `phase_required`: The order is not fixed, so a lay-down on a sheet needs `phase`.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
                unknown_seat: {$ref: '#/components/examples/unknown_seat'}
                invalid_setup: {$ref: '#/components/examples/invalid_setup'}
                duplicate_seat: {$ref: '#/components/examples/duplicate_seat'}
                phase_required: {$ref: '#/components/examples/phase_required'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/odds/deal:
    post:
      operationId: get_deal_odds
      tags: [odds]
      summary: Count how often a phase is dealt
      description: Exact for hands of up to ten where a phase asks only about numbers or only about colors.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/DealOddsRequest'}
            example: {phase: 1}
      responses:
        '200':
          description: The odds of the deal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DealOdds'}
              example:
                hands: '38722819230810'
                phases:
                - {phase: 1, ways: '7076688307832', probability: 0.1827524, method: exact, low: 0.1827524,
                  high: 0.1827524}
                at_least_one_wild: {ways: '21412509774370', probability: 0.55296877, method: exact, low: 0.55296877,
                  high: 0.55296877}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/odds/hand:
    post:
      operationId: get_hand_odds
      tags: [odds]
      summary: Compute a hand's chances, and rank its discards
      description: Exact figures assume the best discard after each draw. Deeper ones are sampled.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/HandOddsRequest'}
            example:
              phase: 3
              hand: [R3, B3, G3, R7, B8, W, Y10, G12, S, Y1, B11]
              draws: 2
      responses:
        '200':
          description: A hand's chances.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/HandOdds'}
              example:
                missing: 1
                outs:
                - {card: R3, count: 1}
                - {card: R9, count: 2}
                - {card: B3, count: 1}
                - {card: B9, count: 2}
                - {card: G3, count: 1}
                - {card: G9, count: 2}
                - {card: Y3, count: 2}
                - {card: Y9, count: 2}
                - {card: W, count: 7}
                unseen: 97
                within:
                - {draws: 1, probability: 0.20618557, method: exact, low: 0.20618557, high: 0.20618557}
                - {draws: 2, probability: 0.38530928, method: exact, low: 0.38530928, high: 0.38530928}
                discards:
                - {card: S, probability: 0.38530928, method: exact, low: 0.38530928, high: 0.38530928}
                - {card: B11, probability: 0.38530928, method: exact, low: 0.38530928, high: 0.38530928}
                - {card: G12, probability: 0.38530928, method: exact, low: 0.38530928, high: 0.38530928}
                - {card: Y1, probability: 0.38530928, method: exact, low: 0.38530928, high: 0.38530928}
                - {card: R7, probability: 0.37156357, method: exact, low: 0.37156357, high: 0.37156357}
                - {card: B8, probability: 0.37156357, method: exact, low: 0.37156357, high: 0.37156357}
                - {card: Y10, probability: 0.1314433, method: exact, low: 0.1314433, high: 0.1314433}
                - {card: R3, probability: 0.03479381, method: exact, low: 0.03479381, high: 0.03479381}
                - {card: B3, probability: 0.03479381, method: exact, low: 0.03479381, high: 0.03479381}
                - {card: G3, probability: 0.03479381, method: exact, low: 0.03479381, high: 0.03479381}
                - {card: W, probability: 0.03264605, method: exact, low: 0.03264605, high: 0.03264605}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `too_many_copies`: The request has more copies of a card than the deck.
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
            - `wrong_hand_size`: Odds need a hand of `hand_size` cards, or one more.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_copies: {$ref: '#/components/examples/too_many_copies'}
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
                wrong_hand_size: {$ref: '#/components/examples/wrong_hand_size'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/odds/turns:
    post:
      operationId: get_turn_odds
      tags: [odds]
      summary: Estimate how many turns a phase takes
      description: 'A measure of difficulty: sampled deals are played out as `odds/hand` assumes.'
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TurnOddsRequest'}
            example: {phase: 1}
      responses:
        '200':
          description: The turns that phases take.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TurnOdds'}
              example:
                phases:
                - {phase: 1, turns: 4.62875, low: 4.51019209, high: 4.74730791, deals: 4000, unfinished: 0.0,
                  policy: weighted_outs}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/games:
    post:
      operationId: create_game
      tags: [games]
      summary: Deal a new game
      description: |-
        Bots play until a person is to move. A seed or arranged cards make the game repeatable.

        With `turn` the game starts in mid-round. The hands and melds must then hold `hand_size` cards
        for each player, and one more at the step `play`.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewGameRequest'}
            example:
              players:
              - {name: North}
              - {name: South, bot: easy}
              seed: example
      responses:
        '200':
          description: The game, once a person is to move or it is over.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                state:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 1
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand: [Y6, B8, W, Y5, G4, Y4, B7, G10, Y6, R3]
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    bot: easy
                    phase: 1
                    hand: [Y7, G8, B10, R2, B9, W, W, R6, R12, G5]
                  melds: []
                  discard_pile: [G4]
                  rounds: []
                  winners: []
                  turns_played: 0
                  reshuffles: 0
                  moves_made: 0
                  seq: 3
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 0, step: draw}
                  seed: example
                  draw_pile: [G12, G1, B3, W, Y10, R6, Y11, B11, G7, B6, Y12, R10, B7, Y12, G9, W, S,
                    W, G3, S, B12, G12, G9, R1, Y1, B12, G2, R10, S, R8, Y11, R1, G1, R7, R11, G5, Y4,
                    R8, B4, Y3, Y7, R3, R5, Y2, B2, R9, G10, B10, Y9, S, Y2, R5, R9, R4, B9, B5, Y8, B1,
                    Y3, B3, Y1, B4, G6, R7, R11, G3, Y5, G11, Y10, Y8, G2, R4, B5, W, R12, B6, G6, B1,
                    B2, G7, G11, G8, R2, B11, B8, Y9, W]
                events:
                - {seq: 1, type: dealt, card: G4, round: 1, dealer: 1}
                - seq: 2
                  type: received
                  seat: 0
                  private:
                    cards: [Y6, B8, W, Y5, G4, Y4, B7, G10, Y6, R3]
                  count: 10
                - seq: 3
                  type: received
                  seat: 1
                  private:
                    cards: [Y7, G8, B10, R2, B9, W, W, R6, R12, G5]
                  count: 10
                legal_moves:
                - {type: draw, source: deck}
                - {type: draw, source: discard}
          links:
            move:
              operationId: make_game_moves
              description: Send `state` with a legal move.
              x-requestBody:
                state: $response.body#/state
                moves: [$response.body#/legal_moves/0]
            view:
              operationId: view_game
              description: Send `state`.
              x-requestBody: {state: $response.body#/state}
            hint:
              operationId: get_game_hint
              description: Send `state`.
              x-requestBody: {state: $response.body#/state}
            analysis:
              operationId: analyze_game
              description: Send `state`.
              x-requestBody: {state: $response.body#/state}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `too_many_copies`: The request has more copies of a card than the deck.
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
            - `unknown_seat`: There is no such seat.
            - `invalid_setup`: The players or the arranged cards cannot start a game.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_copies: {$ref: '#/components/examples/too_many_copies'}
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
                unknown_seat: {$ref: '#/components/examples/unknown_seat'}
                invalid_setup: {$ref: '#/components/examples/invalid_setup'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/games/moves:
    post:
      operationId: make_game_moves
      tags: [games]
      summary: Make moves in a game
      description: |-
        Bots reply and new rounds are dealt in the same answer.

        Without `seat`, each move is made by the person who is to move, so a first state and a list of
        moves replay a game.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameMovesRequest'}
            example:
              state:
                format: 1
                status: playing
                round: 1
                dealer: 1
                players:
                - name: North
                  completed: []
                  score: 0
                  picked_up: []
                  laid_down: false
                  phase: 1
                  hand: [Y6, B8, W, Y5, G4, Y4, B7, G10, Y6, R3]
                - name: South
                  completed: []
                  score: 0
                  picked_up: []
                  laid_down: false
                  bot: easy
                  phase: 1
                  hand: [Y7, G8, B10, R2, B9, W, W, R6, R12, G5]
                melds: []
                discard_pile: [G4]
                rounds: []
                winners: []
                turns_played: 0
                reshuffles: 0
                moves_made: 0
                seq: 3
                rules:
                  preset: classic
                  phases:
                  - number: 1
                    text: set of 3 + set of 3
                    groups:
                    - {kind: set, size: 3}
                    - {kind: set, size: 3}
                  - number: 2
                    text: set of 3 + run of 4
                    groups:
                    - {kind: set, size: 3}
                    - {kind: run, size: 4}
                  - number: 3
                    text: set of 4 + run of 4
                    groups:
                    - {kind: set, size: 4}
                    - {kind: run, size: 4}
                  - number: 4
                    text: run of 7
                    groups:
                    - {kind: run, size: 7}
                  - number: 5
                    text: run of 8
                    groups:
                    - {kind: run, size: 8}
                  - number: 6
                    text: run of 9
                    groups:
                    - {kind: run, size: 9}
                  - number: 7
                    text: set of 4 + set of 4
                    groups:
                    - {kind: set, size: 4}
                    - {kind: set, size: 4}
                  - number: 8
                    text: 7 of one color
                    groups:
                    - {kind: color, size: 7}
                  - number: 9
                    text: set of 5 + set of 2
                    groups:
                    - {kind: set, size: 5}
                    - {kind: set, size: 2}
                  - number: 10
                    text: set of 5 + set of 3
                    groups:
                    - {kind: set, size: 5}
                    - {kind: set, size: 3}
                  sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                  phase_order: fixed
                  advance: completed
                  natural_per: phase
                  skip_limit: consecutive
                  hit_on_lay_down_turn: true
                  must_discard: false
                  final_turns: false
                  save_limit: 0
                  hand_size: 10
                  max_players: 6
                  deck: {copies: 2, wilds: 8, skips: 4}
                  points: {low: 5, high: 10, skip: 15, wild: 25}
                  max_turns: 1000
                  max_rounds: 200
                  notation: phase10
                  skip_target: chosen
                  turned_up: any
                  wild_swap: false
                  extra_melds: false
                  share_ties: false
                  final_tie: points
                turn: {seat: 0, step: draw}
                seed: example
                draw_pile: [G12, G1, B3, W, Y10, R6, Y11, B11, G7, B6, Y12, R10, B7, Y12, G9, W, S, W,
                  G3, S, B12, G12, G9, R1, Y1, B12, G2, R10, S, R8, Y11, R1, G1, R7, R11, G5, Y4, R8,
                  B4, Y3, Y7, R3, R5, Y2, B2, R9, G10, B10, Y9, S, Y2, R5, R9, R4, B9, B5, Y8, B1, Y3,
                  B3, Y1, B4, G6, R7, R11, G3, Y5, G11, Y10, Y8, G2, R4, B5, W, R12, B6, G6, B1, B2, G7,
                  G11, G8, R2, B11, B8, Y9, W]
              moves:
              - {type: draw, source: deck}
      responses:
        '200':
          description: The game, once a person is to move or it is over.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                state:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 1
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand: [Y6, B8, W, Y5, G4, Y4, B7, G10, Y6, R3, G12]
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    bot: easy
                    phase: 1
                    hand: [Y7, G8, B10, R2, B9, W, W, R6, R12, G5]
                  melds: []
                  discard_pile: [G4]
                  rounds: []
                  winners: []
                  turns_played: 0
                  reshuffles: 0
                  moves_made: 1
                  seq: 4
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 0, step: play}
                  seed: example
                  draw_pile: [G1, B3, W, Y10, R6, Y11, B11, G7, B6, Y12, R10, B7, Y12, G9, W, S, W, G3,
                    S, B12, G12, G9, R1, Y1, B12, G2, R10, S, R8, Y11, R1, G1, R7, R11, G5, Y4, R8, B4,
                    Y3, Y7, R3, R5, Y2, B2, R9, G10, B10, Y9, S, Y2, R5, R9, R4, B9, B5, Y8, B1, Y3, B3,
                    Y1, B4, G6, R7, R11, G3, Y5, G11, Y10, Y8, G2, R4, B5, W, R12, B6, G6, B1, B2, G7,
                    G11, G8, R2, B11, B8, Y9, W]
                events:
                - seq: 4
                  type: drew
                  seat: 0
                  move: {type: draw, source: deck}
                  private: {card: G12}
                  source: deck
                legal_moves:
                - {type: discard, card: R3}
                - {type: discard, card: B7}
                - {type: discard, card: B8}
                - {type: discard, card: G4}
                - {type: discard, card: G10}
                - {type: discard, card: G12}
                - {type: discard, card: Y4}
                - {type: discard, card: Y5}
                - {type: discard, card: Y6}
                - {type: discard, card: W}
          links:
            move:
              operationId: make_game_moves
              description: Send `state` with a legal move.
              x-requestBody:
                state: $response.body#/state
                moves: [$response.body#/legal_moves/0]
            view:
              operationId: view_game
              description: Send `state`.
              x-requestBody: {state: $response.body#/state}
            hint:
              operationId: get_game_hint
              description: Send `state`.
              x-requestBody: {state: $response.body#/state}
            analysis:
              operationId: analyze_game
              description: Send `state`.
              x-requestBody: {state: $response.body#/state}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '405':
          description: '- `method_not_allowed`: The route takes another method. `Allow` names it.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                method_not_allowed: {$ref: '#/components/examples/method_not_allowed'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `game_over`: The game has ended.
            - `not_your_turn`: The move is another seat's, or a bot plays the caller's seat.
            - `wrong_step`: This type of move does not belong to this step of the turn.
            - `card_not_in_hand`: The player does not hold the card, or not that many copies.
            - `empty_pile`: The pile drawn from has no cards.
            - `cannot_take_skip`: A Skip is never taken from the discard pile.
            - `card_not_saved`: The card is not in the player's save pile.
            - `already_laid_down`: A player lays down once a round.
            - `wrong_phase`: The lay-down names a phase other than the player's.
            - `phase_not_named`: Under free order, a lay-down needs `phase`.
            - `phase_not_open`: The player has completed that phase, or it is not in the sequence.
            - `invalid_phase`: The cards are not the phase. `reasons` says why.
            - `no_wild_swap`: `wild_swap` is off, so there is no `swap` move.
            - `no_extra_melds`: `extra_melds` is off, so there is no `meld` move.
            - `phase_not_laid`: A player hits, swaps or melds only after laying down.
            - `invalid_meld`: The cards are no further set or run. `reasons` says why.
            - `unknown_meld`: No meld on the table has that id.
            - `does_not_fit`: The meld does not take the card: not at all, at that end, or for a Wild.
            - `end_required`: A Wild on a run that is open at both ends needs `end`.
            - `end_not_allowed`: The hit names an end, but the meld is no run.
            - `hit_too_soon`: `hit_on_lay_down_turn` is off, and the player laid down this turn.
            - `must_discard`: `must_discard` is on, and the move would leave no card.
            - `target_required`: The Skip has several possible targets, and names none.
            - `target_not_allowed`: That seat cannot be skipped now, or the card is no Skip.
            - `no_save_pile`: These rules have no save pile.
            - `already_saved`: A player saves one card a round.
            - `save_pile_full`: The save pile holds `save_limit` cards.
            - `already_resigned`: That player has resigned.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                game_over: {$ref: '#/components/examples/game_over'}
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
                wrong_step: {$ref: '#/components/examples/wrong_step'}
                card_not_in_hand: {$ref: '#/components/examples/card_not_in_hand'}
                empty_pile: {$ref: '#/components/examples/empty_pile'}
                cannot_take_skip: {$ref: '#/components/examples/cannot_take_skip'}
                card_not_saved: {$ref: '#/components/examples/card_not_saved'}
                already_laid_down: {$ref: '#/components/examples/already_laid_down'}
                wrong_phase: {$ref: '#/components/examples/wrong_phase'}
                phase_not_named: {$ref: '#/components/examples/phase_not_named'}
                phase_not_open: {$ref: '#/components/examples/phase_not_open'}
                invalid_phase: {$ref: '#/components/examples/invalid_phase'}
                no_wild_swap: {$ref: '#/components/examples/no_wild_swap'}
                no_extra_melds: {$ref: '#/components/examples/no_extra_melds'}
                phase_not_laid: {$ref: '#/components/examples/phase_not_laid'}
                invalid_meld: {$ref: '#/components/examples/invalid_meld'}
                unknown_meld: {$ref: '#/components/examples/unknown_meld'}
                does_not_fit: {$ref: '#/components/examples/does_not_fit'}
                end_required: {$ref: '#/components/examples/end_required'}
                end_not_allowed: {$ref: '#/components/examples/end_not_allowed'}
                hit_too_soon: {$ref: '#/components/examples/hit_too_soon'}
                must_discard: {$ref: '#/components/examples/must_discard'}
                target_required: {$ref: '#/components/examples/target_required'}
                target_not_allowed: {$ref: '#/components/examples/target_not_allowed'}
                no_save_pile: {$ref: '#/components/examples/no_save_pile'}
                already_saved: {$ref: '#/components/examples/already_saved'}
                save_pile_full: {$ref: '#/components/examples/save_pile_full'}
                already_resigned: {$ref: '#/components/examples/already_resigned'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_seat`: There is no such seat.
            - `invalid_state`: No game can be in this state.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_seat: {$ref: '#/components/examples/unknown_seat'}
                invalid_state: {$ref: '#/components/examples/invalid_state'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '431':
          description: '- `headers_too_large`: The request line or the headers are too long.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                headers_too_large: {$ref: '#/components/examples/headers_too_large'}
        '500':
          description: '- `internal_error`: A fault in the service. Please report it, with `X-Request-ID`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                internal_error: {$ref: '#/components/examples/internal_error'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/games/view:
    post:
      operationId: view_game
      tags: [games]
      summary: Show a game as one seat sees it
      description: The answer is safe to pass on to that player.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameViewRequest'}
            example:
              state:
                format: 1
                status: playing
                round: 1
                dealer: 1
                players:
                - name: North
                  completed: []
                  score: 0
                  picked_up: []
                  laid_down: false
                  phase: 1
                  hand: [Y6, B8, W, Y5, G4, Y4, B7, G10, Y6, R3]
                - name: South
                  completed: []
                  score: 0
                  picked_up: []
                  laid_down: false
                  bot: easy
                  phase: 1
                  hand: [Y7, G8, B10, R2, B9, W, W, R6, R12, G5]
                melds: []
                discard_pile: [G4]
                rounds: []
                winners: []
                turns_played: 0
                reshuffles: 0
                moves_made: 0
                seq: 3
                rules:
                  preset: classic
                  phases:
                  - number: 1
                    text: set of 3 + set of 3
                    groups:
                    - {kind: set, size: 3}
                    - {kind: set, size: 3}
                  - number: 2
                    text: set of 3 + run of 4
                    groups:
                    - {kind: set, size: 3}
                    - {kind: run, size: 4}
                  - number: 3
                    text: set of 4 + run of 4
                    groups:
                    - {kind: set, size: 4}
                    - {kind: run, size: 4}
                  - number: 4
                    text: run of 7
                    groups:
                    - {kind: run, size: 7}
                  - number: 5
                    text: run of 8
                    groups:
                    - {kind: run, size: 8}
                  - number: 6
                    text: run of 9
                    groups:
                    - {kind: run, size: 9}
                  - number: 7
                    text: set of 4 + set of 4
                    groups:
                    - {kind: set, size: 4}
                    - {kind: set, size: 4}
                  - number: 8
                    text: 7 of one color
                    groups:
                    - {kind: color, size: 7}
                  - number: 9
                    text: set of 5 + set of 2
                    groups:
                    - {kind: set, size: 5}
                    - {kind: set, size: 2}
                  - number: 10
                    text: set of 5 + set of 3
                    groups:
                    - {kind: set, size: 5}
                    - {kind: set, size: 3}
                  sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                  phase_order: fixed
                  advance: completed
                  natural_per: phase
                  skip_limit: consecutive
                  hit_on_lay_down_turn: true
                  must_discard: false
                  final_turns: false
                  save_limit: 0
                  hand_size: 10
                  max_players: 6
                  deck: {copies: 2, wilds: 8, skips: 4}
                  points: {low: 5, high: 10, skip: 15, wild: 25}
                  max_turns: 1000
                  max_rounds: 200
                  notation: phase10
                  skip_target: chosen
                  turned_up: any
                  wild_swap: false
                  extra_melds: false
                  share_ties: false
                  final_tie: points
                turn: {seat: 0, step: draw}
                seed: example
                draw_pile: [G12, G1, B3, W, Y10, R6, Y11, B11, G7, B6, Y12, R10, B7, Y12, G9, W, S, W,
                  G3, S, B12, G12, G9, R1, Y1, B12, G2, R10, S, R8, Y11, R1, G1, R7, R11, G5, Y4, R8,
                  B4, Y3, Y7, R3, R5, Y2, B2, R9, G10, B10, Y9, S, Y2, R5, R9, R4, B9, B5, Y8, B1, Y3,
                  B3, Y1, B4, G6, R7, R11, G3, Y5, G11, Y10, Y8, G2, R4, B5, W, R12, B6, G6, B1, B2, G7,
                  G11, G8, R2, B11, B8, Y9, W]
              seat: 0
      responses:
        '200':
          description: What the viewer may see and do.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameView'}
              example:
                view:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 1
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    bot: easy
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  melds: []
                  discard_pile: [G4]
                  rounds: []
                  winners: []
                  turns_played: 0
                  reshuffles: 0
                  moves_made: 0
                  seq: 3
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 0, step: draw}
                  draw_count: 87
                  seat: 0
                  hand: [Y6, B8, W, Y5, G4, Y4, B7, G10, Y6, R3]
                  saved: []
                legal_moves:
                - {type: draw, source: deck}
                - {type: draw, source: discard}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_seat`: There is no such seat.
            - `invalid_state`: No game can be in this state.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_seat: {$ref: '#/components/examples/unknown_seat'}
                invalid_state: {$ref: '#/components/examples/invalid_state'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/games/hint:
    post:
      operationId: get_game_hint
      tags: [games]
      summary: Advise the seat to move
      description: The move that a bot of this level would make, and why.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameHintRequest'}
            example:
              state:
                format: 1
                status: playing
                round: 1
                dealer: 1
                players:
                - name: North
                  completed: []
                  score: 0
                  picked_up: []
                  laid_down: false
                  phase: 1
                  hand: [Y6, B8, W, Y5, G4, Y4, B7, G10, Y6, R3]
                - name: South
                  completed: []
                  score: 0
                  picked_up: []
                  laid_down: false
                  bot: easy
                  phase: 1
                  hand: [Y7, G8, B10, R2, B9, W, W, R6, R12, G5]
                melds: []
                discard_pile: [G4]
                rounds: []
                winners: []
                turns_played: 0
                reshuffles: 0
                moves_made: 0
                seq: 3
                rules:
                  preset: classic
                  phases:
                  - number: 1
                    text: set of 3 + set of 3
                    groups:
                    - {kind: set, size: 3}
                    - {kind: set, size: 3}
                  - number: 2
                    text: set of 3 + run of 4
                    groups:
                    - {kind: set, size: 3}
                    - {kind: run, size: 4}
                  - number: 3
                    text: set of 4 + run of 4
                    groups:
                    - {kind: set, size: 4}
                    - {kind: run, size: 4}
                  - number: 4
                    text: run of 7
                    groups:
                    - {kind: run, size: 7}
                  - number: 5
                    text: run of 8
                    groups:
                    - {kind: run, size: 8}
                  - number: 6
                    text: run of 9
                    groups:
                    - {kind: run, size: 9}
                  - number: 7
                    text: set of 4 + set of 4
                    groups:
                    - {kind: set, size: 4}
                    - {kind: set, size: 4}
                  - number: 8
                    text: 7 of one color
                    groups:
                    - {kind: color, size: 7}
                  - number: 9
                    text: set of 5 + set of 2
                    groups:
                    - {kind: set, size: 5}
                    - {kind: set, size: 2}
                  - number: 10
                    text: set of 5 + set of 3
                    groups:
                    - {kind: set, size: 5}
                    - {kind: set, size: 3}
                  sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                  phase_order: fixed
                  advance: completed
                  natural_per: phase
                  skip_limit: consecutive
                  hit_on_lay_down_turn: true
                  must_discard: false
                  final_turns: false
                  save_limit: 0
                  hand_size: 10
                  max_players: 6
                  deck: {copies: 2, wilds: 8, skips: 4}
                  points: {low: 5, high: 10, skip: 15, wild: 25}
                  max_turns: 1000
                  max_rounds: 200
                  notation: phase10
                  skip_target: chosen
                  turned_up: any
                  wild_swap: false
                  extra_melds: false
                  share_ties: false
                  final_tie: points
                turn: {seat: 0, step: draw}
                seed: example
                draw_pile: [G12, G1, B3, W, Y10, R6, Y11, B11, G7, B6, Y12, R10, B7, Y12, G9, W, S, W,
                  G3, S, B12, G12, G9, R1, Y1, B12, G2, R10, S, R8, Y11, R1, G1, R7, R11, G5, Y4, R8,
                  B4, Y3, Y7, R3, R5, Y2, B2, R9, G10, B10, Y9, S, Y2, R5, R9, R4, B9, B5, Y8, B1, Y3,
                  B3, Y1, B4, G6, R7, R11, G3, Y5, G11, Y10, Y8, G2, R4, B5, W, R12, B6, G6, B1, B2, G7,
                  G11, G8, R2, B11, B8, Y9, W]
      responses:
        '200':
          description: A move, with its reason. It depends only on what the seat to move can see.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hint'}
              example:
                move: {type: draw, source: discard}
                code: take_for_phase
                reason: 'Take the G4: it brings you nearer to phase 1 (set of 3 + set of 3).'
                values: {card: G4, phase: 1}
                level: master
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: '- `game_over`: The game has ended.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                game_over: {$ref: '#/components/examples/game_over'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `invalid_state`: No game can be in this state.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                invalid_state: {$ref: '#/components/examples/invalid_state'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/games/analysis:
    post:
      operationId: analyze_game
      tags: [analysis]
      summary: Give one seat's chances in a game
      description: In turn or not. The answer depends on the seat's view alone, so it is safe to pass
        on.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/GameAnalysisRequest'}
            example:
              state:
                format: 1
                status: playing
                round: 1
                dealer: 1
                players:
                - name: North
                  completed: []
                  score: 0
                  picked_up: []
                  laid_down: false
                  phase: 1
                  hand: [Y6, B8, W, Y5, G4, Y4, B7, G10, Y6, R3]
                - name: South
                  completed: []
                  score: 0
                  picked_up: []
                  laid_down: false
                  phase: 1
                  hand: [Y7, G8, B10, R2, B9, W, W, R6, R12, G5]
                melds: []
                discard_pile: [G4]
                rounds: []
                winners: []
                turns_played: 0
                reshuffles: 0
                moves_made: 0
                seq: 3
                rules:
                  preset: classic
                  phases:
                  - number: 1
                    text: set of 3 + set of 3
                    groups:
                    - {kind: set, size: 3}
                    - {kind: set, size: 3}
                  - number: 2
                    text: set of 3 + run of 4
                    groups:
                    - {kind: set, size: 3}
                    - {kind: run, size: 4}
                  - number: 3
                    text: set of 4 + run of 4
                    groups:
                    - {kind: set, size: 4}
                    - {kind: run, size: 4}
                  - number: 4
                    text: run of 7
                    groups:
                    - {kind: run, size: 7}
                  - number: 5
                    text: run of 8
                    groups:
                    - {kind: run, size: 8}
                  - number: 6
                    text: run of 9
                    groups:
                    - {kind: run, size: 9}
                  - number: 7
                    text: set of 4 + set of 4
                    groups:
                    - {kind: set, size: 4}
                    - {kind: set, size: 4}
                  - number: 8
                    text: 7 of one color
                    groups:
                    - {kind: color, size: 7}
                  - number: 9
                    text: set of 5 + set of 2
                    groups:
                    - {kind: set, size: 5}
                    - {kind: set, size: 2}
                  - number: 10
                    text: set of 5 + set of 3
                    groups:
                    - {kind: set, size: 5}
                    - {kind: set, size: 3}
                  sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                  phase_order: fixed
                  advance: completed
                  natural_per: phase
                  skip_limit: consecutive
                  hit_on_lay_down_turn: true
                  must_discard: false
                  final_turns: false
                  save_limit: 0
                  hand_size: 10
                  max_players: 6
                  deck: {copies: 2, wilds: 8, skips: 4}
                  points: {low: 5, high: 10, skip: 15, wild: 25}
                  max_turns: 1000
                  max_rounds: 200
                  notation: phase10
                  skip_target: chosen
                  turned_up: any
                  wild_swap: false
                  extra_melds: false
                  share_ties: false
                  final_tie: points
                turn: {seat: 0, step: draw}
                seed: example
                draw_pile: [G12, G1, B3, W, Y10, R6, Y11, B11, G7, B6, Y12, R10, B7, Y12, G9, W, S, W,
                  G3, S, B12, G12, G9, R1, Y1, B12, G2, R10, S, R8, Y11, R1, G1, R7, R11, G5, Y4, R8,
                  B4, Y3, Y7, R3, R5, Y2, B2, R9, G10, B10, Y9, S, Y2, R5, R9, R4, B9, B5, Y8, B1, Y3,
                  B3, Y1, B4, G6, R7, R11, G3, Y5, G11, Y10, Y8, G2, R4, B5, W, R12, B6, G6, B1, B2, G7,
                  G11, G8, R2, B11, B8, Y9, W]
      responses:
        '200':
          description: What one seat can work out from its view.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
              example:
                method: learned
                lays_down: 0.67966427
                goes_out: 0.56958014
                wins: [0.50152957, 0.49847043]
                moves:
                - move: {type: draw, source: discard}
                  loss: 0.0
                - move: {type: draw, source: deck}
                  loss: 0.052
                unit: phase
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: '- `game_over`: The game has ended.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                game_over: {$ref: '#/components/examples/game_over'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_seat`: There is no such seat.
            - `invalid_state`: No game can be in this state.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_seat: {$ref: '#/components/examples/unknown_seat'}
                invalid_state: {$ref: '#/components/examples/invalid_state'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/analysis:
    post:
      operationId: analyze_table
      tags: [analysis]
      summary: Give the caller's chances at a table
      description: In turn or not. The answer depends on the seat's view alone.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableAnalysisRequest'}
            example: {token: AtfmMBvpT-Ma7YylafqH9Kn7Wfb2A1FYSqXfdWAnf6VZxOqaqWuN9g4k_uTia0UUyOpM86cV0TjXqNfkq19qSYNcGzPTKZOC5uSO0iSyOtjoKjRDBqzhE38BuAxRYTSpuz89BUu4AdcI4gJu9S34jCEhQaGCaQtW42c3FU-6OIzdWYVAdzdn7SBOC4192D-DoPDzcEPnrKYruOX83USy9ohAMR06vOk2nT4Oe8DEm9SMFncO0eFyFcdFeoVPMEMuo6xB9nZlr7nNeSoCdolv_a16l-csjktRyJgxDCk768-KzSS1HJ4_PgW8GGJ6PGeJ2ijW-nWL0hJBuqx_4qpHtpPbnwynyMsf425N3vHxl2uYG139DEh3-o5qWs6qaIQVtCcueymZIQudjgzD4ln86roh06rqgddBY-OGRr_ro931-Ts_pCI4KFmK9d8mZErbqWtlHCBMVC5pcADZXJfTQVaNWUG3LJ9Orn61F6d7XTbwwg}
      responses:
        '200':
          description: What one seat can work out from its view.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Analysis'}
              example:
                method: learned
                lays_down: 0.7757356
                goes_out: 0.39898603
                wins: [0.48958003, 0.51041997]
                moves:
                - move: {type: draw, source: discard}
                  loss: 0.0
                - move: {type: draw, source: deck}
                  loss: 0.013
                unit: phase
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: '- `no_assist`: The table was opened with `assist: false`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                no_assist: {$ref: '#/components/examples/no_assist'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `stale_token`: The table has moved on. A seated caller gets the newest in `token`.
            - `game_over`: The game has ended.
            - `not_your_turn`: The move is another seat's, or a bot plays the caller's seat.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                stale_token: {$ref: '#/components/examples/stale_token'}
                game_over: {$ref: '#/components/examples/game_over'}
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/games/review:
    post:
      operationId: review_game
      tags: [analysis]
      summary: Review a game
      description: Each turn is judged on what its seat could see, so luck is no mistake.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ReviewRequest'}
            example:
              record:
                game:
                  players:
                  - {name: North, phase: 6}
                  - {name: South, phase: 6}
                  seed: example
                  top_cards: [R12, W]
                moves:
                - {type: draw, source: deck}
                - {type: discard, card: W}
      responses:
        '200':
          description: A game, turn by turn.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
              example:
                turns:
                - move_index: 0
                  round: 1
                  seat: 0
                  wins: 0.5136609
                  loss: 0.905
                  grade: blunder
                  best:
                  - {type: draw, source: deck}
                  - {type: discard, card: G4}
                  code: discard_best
                  reason: 'Discard the G4: of all your discards, it leaves you the best chances.'
                  unit: phase
                  values: {card: G4}
                players:
                - {seat: 0, loss: 0.905, mistakes: 0, blunders: 1}
                - {seat: 1, loss: 0.0, mistakes: 0, blunders: 0}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `game_over`: The game has ended.
            - `not_your_turn`: The move is another seat's, or a bot plays the caller's seat.
            - `wrong_step`: This type of move does not belong to this step of the turn.
            - `card_not_in_hand`: The player does not hold the card, or not that many copies.
            - `empty_pile`: The pile drawn from has no cards.
            - `cannot_take_skip`: A Skip is never taken from the discard pile.
            - `card_not_saved`: The card is not in the player's save pile.
            - `already_laid_down`: A player lays down once a round.
            - `wrong_phase`: The lay-down names a phase other than the player's.
            - `phase_not_named`: Under free order, a lay-down needs `phase`.
            - `phase_not_open`: The player has completed that phase, or it is not in the sequence.
            - `invalid_phase`: The cards are not the phase. `reasons` says why.
            - `no_wild_swap`: `wild_swap` is off, so there is no `swap` move.
            - `no_extra_melds`: `extra_melds` is off, so there is no `meld` move.
            - `phase_not_laid`: A player hits, swaps or melds only after laying down.
            - `invalid_meld`: The cards are no further set or run. `reasons` says why.
            - `unknown_meld`: No meld on the table has that id.
            - `does_not_fit`: The meld does not take the card: not at all, at that end, or for a Wild.
            - `end_required`: A Wild on a run that is open at both ends needs `end`.
            - `end_not_allowed`: The hit names an end, but the meld is no run.
            - `hit_too_soon`: `hit_on_lay_down_turn` is off, and the player laid down this turn.
            - `must_discard`: `must_discard` is on, and the move would leave no card.
            - `target_required`: The Skip has several possible targets, and names none.
            - `target_not_allowed`: That seat cannot be skipped now, or the card is no Skip.
            - `no_save_pile`: These rules have no save pile.
            - `already_saved`: A player saves one card a round.
            - `save_pile_full`: The save pile holds `save_limit` cards.
            - `already_resigned`: That player has resigned.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                game_over: {$ref: '#/components/examples/game_over'}
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
                wrong_step: {$ref: '#/components/examples/wrong_step'}
                card_not_in_hand: {$ref: '#/components/examples/card_not_in_hand'}
                empty_pile: {$ref: '#/components/examples/empty_pile'}
                cannot_take_skip: {$ref: '#/components/examples/cannot_take_skip'}
                card_not_saved: {$ref: '#/components/examples/card_not_saved'}
                already_laid_down: {$ref: '#/components/examples/already_laid_down'}
                wrong_phase: {$ref: '#/components/examples/wrong_phase'}
                phase_not_named: {$ref: '#/components/examples/phase_not_named'}
                phase_not_open: {$ref: '#/components/examples/phase_not_open'}
                invalid_phase: {$ref: '#/components/examples/invalid_phase'}
                no_wild_swap: {$ref: '#/components/examples/no_wild_swap'}
                no_extra_melds: {$ref: '#/components/examples/no_extra_melds'}
                phase_not_laid: {$ref: '#/components/examples/phase_not_laid'}
                invalid_meld: {$ref: '#/components/examples/invalid_meld'}
                unknown_meld: {$ref: '#/components/examples/unknown_meld'}
                does_not_fit: {$ref: '#/components/examples/does_not_fit'}
                end_required: {$ref: '#/components/examples/end_required'}
                end_not_allowed: {$ref: '#/components/examples/end_not_allowed'}
                hit_too_soon: {$ref: '#/components/examples/hit_too_soon'}
                must_discard: {$ref: '#/components/examples/must_discard'}
                target_required: {$ref: '#/components/examples/target_required'}
                target_not_allowed: {$ref: '#/components/examples/target_not_allowed'}
                no_save_pile: {$ref: '#/components/examples/no_save_pile'}
                already_saved: {$ref: '#/components/examples/already_saved'}
                save_pile_full: {$ref: '#/components/examples/save_pile_full'}
                already_resigned: {$ref: '#/components/examples/already_resigned'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `too_many_copies`: The request has more copies of a card than the deck.
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
            - `unknown_seat`: There is no such seat.
            - `invalid_setup`: The players or the arranged cards cannot start a game.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_copies: {$ref: '#/components/examples/too_many_copies'}
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
                unknown_seat: {$ref: '#/components/examples/unknown_seat'}
                invalid_setup: {$ref: '#/components/examples/invalid_setup'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: '- `unavailable`: No replica answers the proxy, or the work was interrupted. Send
            it again.'
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/status:
    post:
      operationId: get_table_statuses
      tags: [tables]
      summary: Get the status of many tables
      description: |-
        It needs no key. Whoever keeps a guarded table's first token has a result that is not forged.

        A token that fails has `invalid_token`, `unknown_key`, `table_expired` or `guard_required` as
        its `code`. If the guard cannot be reached, the whole request fails.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableStatusRequest'}
            example:
              tokens: [AtfmMBslppOd1C6TsnZzk_RTMlTsvbS3GBO3MEeYNXmQ-Gq_8kUZkrjpdaaPqr1KCyEmUU5UEwYUqjLS16hFSttpwxIXTYkKQvYuEyScOgpDmM68Q8Z9w-qYg3BAQ-tI6FfE0wanrs3ZLWd4aHe_SD9DuSCqyZldKT5d_KFjah02ZlDIwMcjJpXxrtTCFUTHk4WEtpE6c_ozu1CSQ2nDj2ugho5J4uI5VKkZSj_kTHTjibTzU-dcz_G_Xv9rCOulqp-Pp34mbugvP-KxC28DQFu8WFRzJhUa-S5Ue5f1pQAalCQIwSjwNC1XOeSYkZilZ_pMR4NKhhB_FAkr7Qj54LwPnbrO9Krcpagl_DI0fRiVZp_tb_LutrtTtWL3IjBdIL8HscdsXhCQFYbmL3wJqPfgIM4LLOVZPMG1NjHO3BnJtLWwTEGk5UHxP1ap0s_uv4rxZOJiUJS0F16VWngTk6AHVJS9feMivRgkPG_-CznT9i0Q0GAo5VUDqG04dJBbKGNoiIBk1LNJkOYb2vg9YU8ZlkYIOO7ul_Vxk7jflUDuHKCk_VW5nk09]
      responses:
        '200':
          description: How the tables stand.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableStatuses'}
              example:
                tables:
                - table_id: 5cfa409cfcfb83dd0247b6e5
                  token: AtfmMBtUKoz82KbFx0ZWQwcJPSQM-GLYBzOSoalPhrtgw2nv6r0aklEVxJgyNxc2H0DPcyPAZ18UYpO6N29pvZXno-oKOyBAS9rlW8cif6nJrktTlUF2d2xmcrkyGzAih8MpgDX66yTCJvRCuwB7NRQzKrbprO7SxfLNJr6xBCHZT916h0toZO0IwWxmXJONL80mFiSIgFJIcFuhbkK3Js7jM9_7j32uaHXrU_jcv7riu2HnYeFoGChtlv319BlLviZmZKPyFGA07A-srFYpLEr0qSQFKnO8Z1CR74vAcEu_YnhfouIHIFxxw5kvPgHZx0xbV0nACh0ZrmFRH9oLMg7gBmunKwbwW86gsM9B707ZZl8Z2CkJxO1NGdTkEjkaZyroMh8q4E7ysbWPwgA-Y62F_wx_PXeLju-i0SW-2WjM6r50petM4Sw6NQ6nvYUv7bwKb3Rd8cRpN1wTq0uEfvV45jslg7V2yrs6V-FhNwAChBWMk9hIwZN9Gs_Upngew-F8LCygQ6vXm8u-5nFRdVfF6p6GEtlQoVXQYeHuxSbjRe1wYBoie_Z-tHAC5uoDUQZfCa_U_ha0wYVsfSLevWYylcpKR9WNT1gbZdYlQv0Jj_Ga24IehTqV3KSRAfSf-ff7ud8ssx60lob3j2WJ53gYnvOnvy1MkXBxk7G7DWoWj3vl-Ilz6A
                  status: playing
                  moves_made: 1
                  round: 1
                  turn: {seat: 0, step: draw}
                  expires_at: '2030-01-01T01:08:04.000Z'
                  winners: []
                  players:
                  - name: North
                    completed: []
                    score: 0
                    bot_moves: 0
                  - name: South
                    completed: []
                    score: 0
                    bot_moves: 0
                  - name: West
                    completed: []
                    score: 0
                    resigned: true
                    bot_moves: 0
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/resign:
    post:
      operationId: resign_at_table
      tags: [tables]
      summary: Give up the game
      description: |-
        At any moment, with the seat's key, or with a backend key and `seat`. It cannot be undone.

        Any token of a guarded table serves. If the seat has resigned or the game is over, nothing
        changes.
      security:
      - {}
      - apiKey: []
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableResignRequest'}
            example: {token: AtfmMBslppOd1C6TsnZzk_RTMlTsvbS3GBO3MEeYNXmQ-Gq_8kUZkrjpdaaPqr1KCyEmUU5UEwYUqjLS16hFSttpwxIXTYkKQvYuEyScOgpDmM68Q8Z9w-qYg3BAQ-tI6FfE0wanrs3ZLWd4aHe_SD9DuSCqyZldKT5d_KFjah02ZlDIwMcjJpXxrtTCFUTHk4WEtpE6c_ozu1CSQ2nDj2ugho5J4uI5VKkZSj_kTHTjibTzU-dcz_G_Xv9rCOulqp-Pp34mbugvP-KxC28DQFu8WFRzJhUa-S5Ue5f1pQAalCQIwSjwNC1XOeSYkZilZ_pMR4NKhhB_FAkr7Qj54LwPnbrO9Krcpagl_DI0fRiVZp_tb_LutrtTtWL3IjBdIL8HscdsXhCQFYbmL3wJqPfgIM4LLOVZPMG1NjHO3BnJtLWwTEGk5UHxP1ap0s_uv4rxZOJiUJS0F16VWngTk6AHVJS9feMivRgkPG_-CznT9i0Q0GAo5VUDqG04dJBbKGNoiIBk1LNJkOYb2vg9YU8ZlkYIOO7ul_Vxk7jflUDuHKCk_VW5nk09}
      responses:
        '200':
          description: The table as the caller sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableUpdate'}
              example:
                token: AtfmMBtUKoz82KbFx0ZWQwcJPSQM-GLYBzOSoalPhrtgw2nv6r0aklEVxJgyNxc2H0DPcyPAZ18UYpO6N29pvZXno-oKOyBAS9rlW8cif6nJrktTlUF2d2xmcrkyGzAih8MpgDX66yTCJvRCuwB7NRQzKrbprO7SxfLNJr6xBCHZT916h0toZO0IwWxmXJONL80mFiSIgFJIcFuhbkK3Js7jM9_7j32uaHXrU_jcv7riu2HnYeFoGChtlv319BlLviZmZKPyFGA07A-srFYpLEr0qSQFKnO8Z1CR74vAcEu_YnhfouIHIFxxw5kvPgHZx0xbV0nACh0ZrmFRH9oLMg7gBmunKwbwW86gsM9B707ZZl8Z2CkJxO1NGdTkEjkaZyroMh8q4E7ysbWPwgA-Y62F_wx_PXeLju-i0SW-2WjM6r50petM4Sw6NQ6nvYUv7bwKb3Rd8cRpN1wTq0uEfvV45jslg7V2yrs6V-FhNwAChBWMk9hIwZN9Gs_Upngew-F8LCygQ6vXm8u-5nFRdVfF6p6GEtlQoVXQYeHuxSbjRe1wYBoie_Z-tHAC5uoDUQZfCa_U_ha0wYVsfSLevWYylcpKR9WNT1gbZdYlQv0Jj_Ga24IehTqV3KSRAfSf-ff7ud8ssx60lob3j2WJ53gYnvOnvy1MkXBxk7G7DWoWj3vl-Ilz6A
                view:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 2
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  - name: West
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    resigned: true
                    resigned_order: 1
                    hand_count: 10
                    saved_count: 0
                  melds: []
                  discard_pile: [R8]
                  rounds: []
                  winners: []
                  turns_played: 0
                  reshuffles: 0
                  moves_made: 1
                  seq: 5
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 0, step: draw}
                  draw_count: 77
                  seat: 2
                  hand: [Y11, R10, S, G12, Y9, R2, Y6, R12, Y2, B1]
                  saved: []
                  table_id: 5cfa409cfcfb83dd0247b6e5
                  guarded: true
                  service_keyed_seats: [0, 1, 2]
                  expires_at: '2030-01-01T01:08:04.000Z'
                  seed_hash: 236c6318a0ef26c9a29ce0a0f158543d3dd92b00864471ee2ac74ed74db7dfcb
                events:
                - {seq: 5, type: resigned, seat: 2}
                legal_moves: []
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: '- `not_backend`: This needs one of `PHASE10_BACKEND_KEYS` in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_backend: {$ref: '#/components/examples/not_backend'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `stale_token`: The table has moved on. A seated caller gets the newest in `token`.
            - `not_your_turn`: The move is another seat's, or a bot plays the caller's seat.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                stale_token: {$ref: '#/components/examples/stale_token'}
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `unknown_seat`: There is no such seat.
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_seat: {$ref: '#/components/examples/unknown_seat'}
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/end:
    post:
      operationId: end_table
      tags: [tables]
      summary: Stop the game where it stands
      description: |-
        It needs a backend key. The round under way does not count.

        Any token of a guarded table serves. If the game is over, nothing changes.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableEndRequest'}
            example: {token: AtfmMBslppOd1C6TsnZzk_RTMlTsvbS3GBO3MEeYNXmQ-Gq_8kUZkrjpdaaPqr1KCyEmUU5UEwYUqjLS16hFSttpwxIXTYkKQvYuEyScOgpDmM68Q8Z9w-qYg3BAQ-tI6FfE0wanrs3ZLWd4aHe_SD9DuSCqyZldKT5d_KFjah02ZlDIwMcjJpXxrtTCFUTHk4WEtpE6c_ozu1CSQ2nDj2ugho5J4uI5VKkZSj_kTHTjibTzU-dcz_G_Xv9rCOulqp-Pp34mbugvP-KxC28DQFu8WFRzJhUa-S5Ue5f1pQAalCQIwSjwNC1XOeSYkZilZ_pMR4NKhhB_FAkr7Qj54LwPnbrO9Krcpagl_DI0fRiVZp_tb_LutrtTtWL3IjBdIL8HscdsXhCQFYbmL3wJqPfgIM4LLOVZPMG1NjHO3BnJtLWwTEGk5UHxP1ap0s_uv4rxZOJiUJS0F16VWngTk6AHVJS9feMivRgkPG_-CznT9i0Q0GAo5VUDqG04dJBbKGNoiIBk1LNJkOYb2vg9YU8ZlkYIOO7ul_Vxk7jflUDuHKCk_VW5nk09}
      responses:
        '200':
          description: The table as the caller sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableUpdate'}
              example:
                token: AtfmMBuPRwFDxFnfB8JOmqW-_zoAb8UAzxLQBSdD3CPdEuhemEIFJ_23of27PCwugF2rAxAC3660Fbr-vRs4WtHbAxyV7uEzwc1dSb6Dcvp2_xza6AZo1ApYuxuFUZW6_Mb4aN64XHxCYuDHHoBpMzS0iaSn2rW8V8z9Mx6zIEfwIojETGnI_BOCwbRSjOXGxsZBcc0j9mcj_7klauwr2rRa9QxoNcQKDjCsvWLhnMUdogTp1UVRESGRudEOjGyplO17s6uUf7Br763s-0qZbTV283brz14a_B4hAED_1p8vBs4HOynwqF7ugFF2JPMfwc5vV3_LG7sEwFuNIwI5x_vtlkZE1yuMlrtkGXpf3zrOccwKewWiWyMTWdu--qdnPgXmlbJoCcFvRElBfrW7NPjWvSlc9i5EWD2PS4JtP7KsfLFs-9sa2EmBVlzxuSApRInO-Mj_GF_U0Fk1ckZGo2jIX2opLOL2JhELL4KvC6SfJgKfO3wtS8Aa1j1Iy1rHdvtDBoRChjeJFd30wW6O0QpnNKvydLmEzW5P_PLWfHM4MDRGS2vcuNZcCqG3JH0-s25794Dz1jpNuxrfUBMLjtI6kMJDa3uRP08lSG2F5DpqscNl2Wdq0jAVlv4MRhh1t2UyyPNykYfXuEf2TADG5SAXeGdkbib1k8ILr_RyxWLWpRnsib81-0WbXyxUzKXX0kjgfqAIlJPALTprdj7YoJnIeEJDcEfrKOjzgfsVA5r-9bQu2H8W805ACf1OsF0jeDG5oa87kC2D
                view:
                  format: 1
                  status: over
                  round: 1
                  dealer: 2
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                    rank: 1
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                    rank: 1
                  - name: West
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    resigned: true
                    resigned_order: 1
                    hand_count: 10
                    saved_count: 0
                    rank: 3
                  melds: []
                  discard_pile: [R8]
                  rounds: []
                  winners: []
                  turns_played: 0
                  reshuffles: 0
                  moves_made: 2
                  seq: 6
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  ended_early: true
                  draw_count: 77
                  table_id: 5cfa409cfcfb83dd0247b6e5
                  guarded: true
                  service_keyed_seats: [0, 1, 2]
                  expires_at: '2030-01-01T01:10:04.000Z'
                  seed_hash: 236c6318a0ef26c9a29ce0a0f158543d3dd92b00864471ee2ac74ed74db7dfcb
                  seed: 5086e5f063c6dae80f45884db4ea4d89ceb7bb5d7e6da5c57e30f0e5f9957c3d
                events:
                - seq: 6
                  type: game_ended
                  winners: []
                legal_moves: []
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: '- `not_backend`: This needs one of `PHASE10_BACKEND_KEYS` in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_backend: {$ref: '#/components/examples/not_backend'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `stale_token`: The table has moved on. A seated caller gets the newest in `token`.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                stale_token: {$ref: '#/components/examples/stale_token'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables:
    post:
      operationId: create_table
      tags: [tables]
      summary: Open a table
      description: |-
        Give each person their key, and everyone the token.

        `reference`, `seed` and arranged cards need a backend key.
      security:
      - {}
      - apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewTableRequest'}
            example:
              players:
              - {name: North}
              - {name: South}
      responses:
        '200':
          description: The new table, as a spectator sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewTable'}
              example:
                token: AtfmMBv2z3c947eu2FcajT7Sw0hKqsoqDUMXtOVBrYtSLQOlAqVlO9vrvTfX6W4SvRtEjJ10RBsIBWAAYMkaDeLJHhc316apDflwG_ezoPlDXkoBKuHDsdSV5p7l7gnA4W3Ecy5g60RZKyOh8K6aGEDO1lhBpMQOQ2naJzb052VIUlQydbRmkuW85IK1DBxACg_IOwiPMsMvKnjoGk41J1fFHqkumr5v8RpO-abitgGl3hHvI-BjzMKtpvdZa4NEPVhjtGJGNPizxnSQktLiI62JF76L0DFqyV_5RZahspMvjY6x_nCz7J_1tk_-iBj3CNoKWuoj_B2mm8ulKK_Dc0baoIh6yviqR83fC5vWdS-YNNgHYvVQe7-cSqWFT5uOACoDH06N4ZD1gX9KVhUhdpDET9t_cTLfPkv1Y3xYRPPNnBpjXRuJgXyuFno3ouVvJNN2xGQSvDQExqF7PcJSFKCXAfUSYsAbvGCsK97gCLZxzA
                view:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 1
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  melds: []
                  discard_pile: [G4]
                  rounds: []
                  winners: []
                  turns_played: 0
                  reshuffles: 0
                  moves_made: 0
                  seq: 3
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 0, step: draw}
                  draw_count: 87
                  table_id: 02034ea649a08b6ce42c19bf
                  guarded: true
                  service_keyed_seats: [0, 1]
                  expires_at: '2030-01-01T01:53:04.000Z'
                  seed_hash: 6a50d9c23770f7d1cef8597bd13ac6d04b765f3accec83a0dc1ee45ee9285f50
                events:
                - {seq: 1, type: dealt, card: G4, round: 1, dealer: 1}
                - {seq: 2, type: received, seat: 0, count: 10}
                - {seq: 3, type: received, seat: 1, count: 10}
                seat_keys:
                - {seat: 0, key: gDMBam1RE3Jm5tc-oTlIri32UkYgSL0kBkcEnttqmIU}
                - {seat: 1, key: wZSvLQHyaN3CZ5YexeJbRDgKq3TBOnVNM105Kl5lEak}
          links:
            analysis:
              operationId: analyze_table
              description: Send `token` with a seat's key.
              parameters: {header.Authorization: 'Bearer {$response.body#/seat_keys/0/key}'}
              x-requestBody: {token: $response.body#/token}
            resign:
              operationId: resign_at_table
              description: Send `token` with the key of the seat that gives up.
              parameters: {header.Authorization: 'Bearer {$response.body#/seat_keys/0/key}'}
              x-requestBody: {token: $response.body#/token}
            end:
              operationId: end_table
              description: Send `token` with a backend key.
              x-requestBody: {token: $response.body#/token}
            move:
              operationId: make_table_moves
              description: Send `token` with the key of the seat to move.
              parameters: {header.Authorization: 'Bearer {$response.body#/seat_keys/0/key}'}
              x-requestBody:
                token: $response.body#/token
                moves:
                - {type: draw, source: deck}
            view:
              operationId: view_table
              description: Send `token` with a seat's key.
              parameters: {header.Authorization: 'Bearer {$response.body#/seat_keys/0/key}'}
              x-requestBody: {token: $response.body#/token}
            hint:
              operationId: get_table_hint
              description: Send `token` with the mover's key.
              parameters: {header.Authorization: 'Bearer {$response.body#/seat_keys/0/key}'}
              x-requestBody: {token: $response.body#/token}
            timeout:
              operationId: time_out_turn
              description: Send `token` with any seat's key.
              parameters: {header.Authorization: 'Bearer {$response.body#/seat_keys/0/key}'}
              x-requestBody: {token: $response.body#/token}
            leave:
              operationId: leave_table
              description: Send `token` with the key of the seat that leaves.
              parameters: {header.Authorization: 'Bearer {$response.body#/seat_keys/0/key}'}
              x-requestBody: {token: $response.body#/token}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: '- `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
        '403':
          description: '- `not_backend`: This needs one of `PHASE10_BACKEND_KEYS` in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_backend: {$ref: '#/components/examples/not_backend'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `too_many_copies`: The request has more copies of a card than the deck.
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
            - `unknown_seat`: There is no such seat.
            - `invalid_setup`: The players or the arranged cards cannot start a game.
            - `duplicate_key_hash`: Two players gave the same `key_hash`.
            - `guard_required`: The request needs the guard, and this service or table has none.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_many_copies: {$ref: '#/components/examples/too_many_copies'}
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
                unknown_seat: {$ref: '#/components/examples/unknown_seat'}
                invalid_setup: {$ref: '#/components/examples/invalid_setup'}
                duplicate_key_hash: {$ref: '#/components/examples/duplicate_key_hash'}
                guard_required: {$ref: '#/components/examples/guard_required'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `guard_full`: The guard has no room for a new table or room. Running games go on.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                guard_full: {$ref: '#/components/examples/guard_full'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/moves:
    post:
      operationId: make_table_moves
      tags: [tables]
      summary: Make moves at a table
      description: The answer has the new token. If it is lost, the same request gets the same answer.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableMovesRequest'}
            example:
              token: AtfmMBv2z3c947eu2FcajT7Sw0hKqsoqDUMXtOVBrYtSLQOlAqVlO9vrvTfX6W4SvRtEjJ10RBsIBWAAYMkaDeLJHhc316apDflwG_ezoPlDXkoBKuHDsdSV5p7l7gnA4W3Ecy5g60RZKyOh8K6aGEDO1lhBpMQOQ2naJzb052VIUlQydbRmkuW85IK1DBxACg_IOwiPMsMvKnjoGk41J1fFHqkumr5v8RpO-abitgGl3hHvI-BjzMKtpvdZa4NEPVhjtGJGNPizxnSQktLiI62JF76L0DFqyV_5RZahspMvjY6x_nCz7J_1tk_-iBj3CNoKWuoj_B2mm8ulKK_Dc0baoIh6yviqR83fC5vWdS-YNNgHYvVQe7-cSqWFT5uOACoDH06N4ZD1gX9KVhUhdpDET9t_cTLfPkv1Y3xYRPPNnBpjXRuJgXyuFno3ouVvJNN2xGQSvDQExqF7PcJSFKCXAfUSYsAbvGCsK97gCLZxzA
              moves:
              - {type: draw, source: deck}
      responses:
        '200':
          description: The table as the caller sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableUpdate'}
              example:
                token: AtfmMBtd5wHpFItdNhS9_37vUfGEDrk2R-T3ZuLglBUOK5Ct9z9gYXGrCYdEXcWXKITC6gPy299i8JcCJADCh39HkZKpm1vuDfu24oYqh1bVVg1r-zm9ao7-kl-5AupSE6gviFnGdKW4RloHRXv3BRSKSWbW0bIzVXYwO9WvC62b2gMJzG6HTU5_UMtI3k-B6IMjEH0DCpkYrLykHZQmK-P5jIGvSNiUdZ3UzWoteOsVsbEvL0tXVV-W6Cyo0Nbrr3lIxJd9nZHS3tx61Y3Z9qPFwgEMvM3lb1ESZ_-zbP2ox-FlHSeflF3rz1nny9nYSNR92X0QoqobGzSTrIPYU1nxShuU_RCrhi9ufftAndi1iNreMRlBLrdi_PKc6uPcwk_RI46P5xDaBAQUlhO_WvkbXkRncQtOCousld09Ud4gqgAgCmio3RjTIHhmmHwLlbdXuyDv6jmMTsHgfEnUY83t1c7aZbfg2USgKcWy_qeViaKy6nQ
                view:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 1
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 11
                    saved_count: 0
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  melds: []
                  discard_pile: [G4]
                  rounds: []
                  winners: []
                  turns_played: 0
                  reshuffles: 0
                  moves_made: 1
                  seq: 4
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 0, step: play}
                  draw_count: 86
                  seat: 0
                  hand: [R4, G5, B3, G2, Y7, W, Y3, R12, B4, R1, B8]
                  saved: []
                  table_id: 02034ea649a08b6ce42c19bf
                  guarded: true
                  service_keyed_seats: [0, 1]
                  last_move_mark: 8fdfa42552fb
                  expires_at: '2030-01-01T02:00:04.000Z'
                  seed_hash: 6a50d9c23770f7d1cef8597bd13ac6d04b765f3accec83a0dc1ee45ee9285f50
                events:
                - seq: 4
                  type: drew
                  seat: 0
                  move: {type: draw, source: deck}
                  private: {card: B8}
                  source: deck
                legal_moves:
                - {type: discard, card: R1}
                - {type: discard, card: R4}
                - {type: discard, card: R12}
                - {type: discard, card: B3}
                - {type: discard, card: B4}
                - {type: discard, card: B8}
                - {type: discard, card: G2}
                - {type: discard, card: G5}
                - {type: discard, card: Y3}
                - {type: discard, card: Y7}
                - {type: discard, card: W}
          links:
            view:
              operationId: view_table
              description: Send `token`.
              x-requestBody: {token: $response.body#/token}
            record:
              operationId: get_table_record
              description: Send `token` once the game is over.
              x-requestBody: {token: $response.body#/token}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '405':
          description: '- `method_not_allowed`: The route takes another method. `Allow` names it.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                method_not_allowed: {$ref: '#/components/examples/method_not_allowed'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `stale_token`: The table has moved on. A seated caller gets the newest in `token`.
            - `game_over`: The game has ended.
            - `not_your_turn`: The move is another seat's, or a bot plays the caller's seat.
            - `wrong_step`: This type of move does not belong to this step of the turn.
            - `card_not_in_hand`: The player does not hold the card, or not that many copies.
            - `empty_pile`: The pile drawn from has no cards.
            - `cannot_take_skip`: A Skip is never taken from the discard pile.
            - `card_not_saved`: The card is not in the player's save pile.
            - `already_laid_down`: A player lays down once a round.
            - `wrong_phase`: The lay-down names a phase other than the player's.
            - `phase_not_named`: Under free order, a lay-down needs `phase`.
            - `phase_not_open`: The player has completed that phase, or it is not in the sequence.
            - `invalid_phase`: The cards are not the phase. `reasons` says why.
            - `no_wild_swap`: `wild_swap` is off, so there is no `swap` move.
            - `no_extra_melds`: `extra_melds` is off, so there is no `meld` move.
            - `phase_not_laid`: A player hits, swaps or melds only after laying down.
            - `invalid_meld`: The cards are no further set or run. `reasons` says why.
            - `unknown_meld`: No meld on the table has that id.
            - `does_not_fit`: The meld does not take the card: not at all, at that end, or for a Wild.
            - `end_required`: A Wild on a run that is open at both ends needs `end`.
            - `end_not_allowed`: The hit names an end, but the meld is no run.
            - `hit_too_soon`: `hit_on_lay_down_turn` is off, and the player laid down this turn.
            - `must_discard`: `must_discard` is on, and the move would leave no card.
            - `target_required`: The Skip has several possible targets, and names none.
            - `target_not_allowed`: That seat cannot be skipped now, or the card is no Skip.
            - `no_save_pile`: These rules have no save pile.
            - `already_saved`: A player saves one card a round.
            - `save_pile_full`: The save pile holds `save_limit` cards.
            - `already_resigned`: That player has resigned.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                stale_token: {$ref: '#/components/examples/stale_token'}
                game_over: {$ref: '#/components/examples/game_over'}
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
                wrong_step: {$ref: '#/components/examples/wrong_step'}
                card_not_in_hand: {$ref: '#/components/examples/card_not_in_hand'}
                empty_pile: {$ref: '#/components/examples/empty_pile'}
                cannot_take_skip: {$ref: '#/components/examples/cannot_take_skip'}
                card_not_saved: {$ref: '#/components/examples/card_not_saved'}
                already_laid_down: {$ref: '#/components/examples/already_laid_down'}
                wrong_phase: {$ref: '#/components/examples/wrong_phase'}
                phase_not_named: {$ref: '#/components/examples/phase_not_named'}
                phase_not_open: {$ref: '#/components/examples/phase_not_open'}
                invalid_phase: {$ref: '#/components/examples/invalid_phase'}
                no_wild_swap: {$ref: '#/components/examples/no_wild_swap'}
                no_extra_melds: {$ref: '#/components/examples/no_extra_melds'}
                phase_not_laid: {$ref: '#/components/examples/phase_not_laid'}
                invalid_meld: {$ref: '#/components/examples/invalid_meld'}
                unknown_meld: {$ref: '#/components/examples/unknown_meld'}
                does_not_fit: {$ref: '#/components/examples/does_not_fit'}
                end_required: {$ref: '#/components/examples/end_required'}
                end_not_allowed: {$ref: '#/components/examples/end_not_allowed'}
                hit_too_soon: {$ref: '#/components/examples/hit_too_soon'}
                must_discard: {$ref: '#/components/examples/must_discard'}
                target_required: {$ref: '#/components/examples/target_required'}
                target_not_allowed: {$ref: '#/components/examples/target_not_allowed'}
                no_save_pile: {$ref: '#/components/examples/no_save_pile'}
                already_saved: {$ref: '#/components/examples/already_saved'}
                save_pile_full: {$ref: '#/components/examples/save_pile_full'}
                already_resigned: {$ref: '#/components/examples/already_resigned'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
            - `move_not_last`: At a table, a deck draw or a move that ends the turn must come last.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
                move_not_last: {$ref: '#/components/examples/move_not_last'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '431':
          description: '- `headers_too_large`: The request line or the headers are too long.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                headers_too_large: {$ref: '#/components/examples/headers_too_large'}
        '500':
          description: '- `internal_error`: A fault in the service. Please report it, with `X-Request-ID`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                internal_error: {$ref: '#/components/examples/internal_error'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/view:
    post:
      operationId: view_table
      tags: [tables]
      summary: Look at a table
      description: |-
        Without a key, the view is a spectator's.

        At a guarded table, a seat or a backend may send any of its tokens, and gets the newest. With
        `wait`, so may a spectator. If the time is up first, the answer has no events.
      security:
      - {}
      - apiKey: []
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableViewRequest'}
            example: {token: AtfmMBv2z3c947eu2FcajT7Sw0hKqsoqDUMXtOVBrYtSLQOlAqVlO9vrvTfX6W4SvRtEjJ10RBsIBWAAYMkaDeLJHhc316apDflwG_ezoPlDXkoBKuHDsdSV5p7l7gnA4W3Ecy5g60RZKyOh8K6aGEDO1lhBpMQOQ2naJzb052VIUlQydbRmkuW85IK1DBxACg_IOwiPMsMvKnjoGk41J1fFHqkumr5v8RpO-abitgGl3hHvI-BjzMKtpvdZa4NEPVhjtGJGNPizxnSQktLiI62JF76L0DFqyV_5RZahspMvjY6x_nCz7J_1tk_-iBj3CNoKWuoj_B2mm8ulKK_Dc0baoIh6yviqR83fC5vWdS-YNNgHYvVQe7-cSqWFT5uOACoDH06N4ZD1gX9KVhUhdpDET9t_cTLfPkv1Y3xYRPPNnBpjXRuJgXyuFno3ouVvJNN2xGQSvDQExqF7PcJSFKCXAfUSYsAbvGCsK97gCLZxzA}
      responses:
        '200':
          description: The table as the caller sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableUpdate'}
              example:
                token: AtfmMBv2z3c947eu2FcajT7Sw0hKqsoqDUMXtOVBrYtSLQOlAqVlO9vrvTfX6W4SvRtEjJ10RBsIBWAAYMkaDeLJHhc316apDflwG_ezoPlDXkoBKuHDsdSV5p7l7gnA4W3Ecy5g60RZKyOh8K6aGEDO1lhBpMQOQ2naJzb052VIUlQydbRmkuW85IK1DBxACg_IOwiPMsMvKnjoGk41J1fFHqkumr5v8RpO-abitgGl3hHvI-BjzMKtpvdZa4NEPVhjtGJGNPizxnSQktLiI62JF76L0DFqyV_5RZahspMvjY6x_nCz7J_1tk_-iBj3CNoKWuoj_B2mm8ulKK_Dc0baoIh6yviqR83fC5vWdS-YNNgHYvVQe7-cSqWFT5uOACoDH06N4ZD1gX9KVhUhdpDET9t_cTLfPkv1Y3xYRPPNnBpjXRuJgXyuFno3ouVvJNN2xGQSvDQExqF7PcJSFKCXAfUSYsAbvGCsK97gCLZxzA
                view:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 1
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  melds: []
                  discard_pile: [G4]
                  rounds: []
                  winners: []
                  turns_played: 0
                  reshuffles: 0
                  moves_made: 0
                  seq: 3
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 0, step: draw}
                  draw_count: 87
                  seat: 0
                  hand: [R4, G5, B3, G2, Y7, W, Y3, R12, B4, R1]
                  saved: []
                  table_id: 02034ea649a08b6ce42c19bf
                  guarded: true
                  service_keyed_seats: [0, 1]
                  expires_at: '2030-01-01T01:53:04.000Z'
                  seed_hash: 6a50d9c23770f7d1cef8597bd13ac6d04b765f3accec83a0dc1ee45ee9285f50
                events:
                - {seq: 1, type: dealt, card: G4, round: 1, dealer: 1}
                - seq: 2
                  type: received
                  seat: 0
                  private:
                    cards: [R4, G5, B3, G2, Y7, W, Y3, R12, B4, R1]
                  count: 10
                - {seq: 3, type: received, seat: 1, count: 10}
                legal_moves:
                - {type: draw, source: deck}
                - {type: draw, source: discard}
          headers:
            Retry-After:
              description: The service could not let the request `wait`. Ask again after so many seconds.
              schema: {type: integer}
          links:
            record:
              operationId: get_table_record
              description: Send `token` once the game is over.
              x-requestBody: {token: $response.body#/token}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `stale_token`: The table has moved on. A seated caller gets the newest in `token`.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                stale_token: {$ref: '#/components/examples/stale_token'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
            - `guard_required`: The request needs the guard, and this service or table has none.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
                guard_required: {$ref: '#/components/examples/guard_required'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/hint:
    post:
      operationId: get_table_hint
      tags: [tables]
      summary: Advise the caller, who is to move
      description: The move that a bot of this level would make, and why.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableHintRequest'}
            example: {token: AtfmMBv2z3c947eu2FcajT7Sw0hKqsoqDUMXtOVBrYtSLQOlAqVlO9vrvTfX6W4SvRtEjJ10RBsIBWAAYMkaDeLJHhc316apDflwG_ezoPlDXkoBKuHDsdSV5p7l7gnA4W3Ecy5g60RZKyOh8K6aGEDO1lhBpMQOQ2naJzb052VIUlQydbRmkuW85IK1DBxACg_IOwiPMsMvKnjoGk41J1fFHqkumr5v8RpO-abitgGl3hHvI-BjzMKtpvdZa4NEPVhjtGJGNPizxnSQktLiI62JF76L0DFqyV_5RZahspMvjY6x_nCz7J_1tk_-iBj3CNoKWuoj_B2mm8ulKK_Dc0baoIh6yviqR83fC5vWdS-YNNgHYvVQe7-cSqWFT5uOACoDH06N4ZD1gX9KVhUhdpDET9t_cTLfPkv1Y3xYRPPNnBpjXRuJgXyuFno3ouVvJNN2xGQSvDQExqF7PcJSFKCXAfUSYsAbvGCsK97gCLZxzA}
      responses:
        '200':
          description: A move, with its reason. It depends only on what the seat to move can see.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hint'}
              example:
                move: {type: draw, source: discard}
                code: take_for_phase
                reason: 'Take the G4: it brings you nearer to phase 1 (set of 3 + set of 3).'
                values: {card: G4, phase: 1}
                level: master
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: '- `no_assist`: The table was opened with `assist: false`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                no_assist: {$ref: '#/components/examples/no_assist'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `stale_token`: The table has moved on. A seated caller gets the newest in `token`.
            - `game_over`: The game has ended.
            - `not_your_turn`: The move is another seat's, or a bot plays the caller's seat.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                stale_token: {$ref: '#/components/examples/stale_token'}
                game_over: {$ref: '#/components/examples/game_over'}
                not_your_turn: {$ref: '#/components/examples/not_your_turn'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/timeout:
    post:
      operationId: time_out_turn
      tags: [tables]
      summary: Have a bot finish a turn that is past its deadline
      description: Any seat or a backend may call it, with the newest token of a table with `turn_seconds`.
      security:
      - {}
      - apiKey: []
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableTimeoutRequest'}
            example: {token: AtfmMBtnZRap8AL26ayZnzu4Mvdl9yP0HnDLTbtFEnqv0MSZs1R3VfvZzJNqd2KYOguoNBJVvSTIQmhhDXE2eNnqz2nIYVl4eKTPiryhGcYFWLYczl3Ov6onsMdj_p91QB_d6m4h_2gXATXzIpZeBfQv4-W-op-yVhYK55Aj9q9sqdvSsHrNQ6wDZVrURFMgwL5HOGZUwIxCbUehGwGbN73UPlYEwGne_9Ts9TObnD2Ff_yCYFbYNLNgj8x1KFhZtcv1XFstHu6XQcPPjFC945gEOk3hGmVlzYpzzzgcuEeoFvgxFzouodC6zo_6XPN8NOjuLN2VPB--ajGlVjIHIfL1dl3Pj_ButedTDe-2eqHXb2M70mwBwS9CTjbWgLM2JEuhCM-PAjnL2hnqNVpjl6FP9bF-ZvuCPQGXaFwaddp9VS4AkVh4b4tBej5q6EYuflN-BpTfRrZptTrE8DcNUkOMBni9lH4dmkneainmMtGL6GEgSmtKI5M6Shit9Dlt4h3iCaPdF_1G}
      responses:
        '200':
          description: The table as the caller sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableUpdate'}
              example:
                token: AtfmMBvS9ZqTO_IOa1V7oFj-XCeentzso10UsKjLm0uKp5thaZ_ga8JJeBWOwoqDSJnh7G-FXqiNhA3_xYzlQ8DRvLjv3ixgGK-AvdXugt7uX0jB-KqSgrzS4-WAUD87gpvWDr9UtZ0Kxdhgi0dwt0tA1WxBQ2uuqRVR1HIsJYlNAfUsc03UriQr_Pu0O40_We_Fv-2k3jYVYt4EASPlAWdNnilo3RG-UOtnHMps9GYZP-BPW69LDnUC7thTjK_wyl4db3mODuTCYtlk9eaQ2Kjk2gkOQu3ZJPXPhpZMku0tW-3azDRXeAXlBZOBbTyyP-U-SU6JRWvLap--gYYn_P2wFcNqzQkiO8BADVWzTe_YXjbThGdYqQgaZqRM1Zmlo-8bIcLvyGajbwkLubmhiElBQxUha33s9Ol3gsjwpPDsCi3yTWTrglxfldOF8DnofMnspMaQyEmUNH67rpB2uc7QNAoeGZZgdjJ_h92JegaJPksGLLXpQgXN49Qd7kGJ74Fm0XaIvDQtK8fGlpHQ-NvRlO5XZgBwnMIxpT3bnDNsBhKoNn1zJyqN89tqSK-bqv4G2_5TQnFsoNWmXBFjy6NMa6kpIOZ9gsS9KzI46BDg
                view:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 1
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: true
                    phase: 1
                    hand_count: 2
                    saved_count: 0
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    bot: easy
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  melds:
                  - cards: [B7, G7, Y7]
                    kind: set
                    number: 7
                    id: 0
                    seat: 0
                  - cards: [B5, Y5, Y5, W, W]
                    kind: set
                    number: 5
                    id: 1
                    seat: 0
                  discard_pile: [G12, R10, R1]
                  rounds: []
                  winners: []
                  turns_played: 2
                  reshuffles: 0
                  moves_made: 5
                  seq: 9
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 10
                    max_rounds: 1
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 0, step: draw}
                  draw_count: 85
                  seat: 0
                  hand: [B10, Y12]
                  saved: []
                  table_id: d93e1f52135cc505d89e5c0f
                  guarded: true
                  service_keyed_seats: [0]
                  expires_at: '2030-01-01T01:16:04.000Z'
                  seed_hash: 8f6669f505f5df946f7440148dc83507c4e70848d9039b48e342726682b843b7
                  turn_seconds: 30
                  deadline: '2030-01-01T00:15:30.000Z'
                events:
                - {seq: 4, type: timed_out, seat: 0}
                - seq: 5
                  type: drew
                  seat: 0
                  move: {type: draw, source: deck}
                  private: {card: W}
                  source: deck
                - seq: 6
                  type: laid_down
                  seat: 0
                  move: {type: lay_down}
                  phase: 1
                  melds:
                  - cards: [B7, G7, Y7]
                    kind: set
                    number: 7
                    id: 0
                    seat: 0
                  - cards: [B5, Y5, Y5, W, W]
                    kind: set
                    number: 5
                    id: 1
                    seat: 0
                - seq: 7
                  type: discarded
                  seat: 0
                  move: {type: discard, card: R10}
                  card: R10
                - seq: 8
                  type: drew
                  seat: 1
                  move: {type: draw, source: deck}
                  source: deck
                - seq: 9
                  type: discarded
                  seat: 1
                  move: {type: discard, card: G12}
                  card: G12
                legal_moves:
                - {type: draw, source: deck}
                - {type: draw, source: discard}
          links:
            view:
              operationId: view_table
              description: Send `token`.
              x-requestBody: {token: $response.body#/token}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: '- `not_backend`: This needs one of `PHASE10_BACKEND_KEYS` in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_backend: {$ref: '#/components/examples/not_backend'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `stale_token`: The table has moved on. A seated caller gets the newest in `token`.
            - `too_early`: The turn's deadline has not passed.
            - `no_deadline`: The table was made without `turn_seconds`, or the game rests.
            - `game_over`: The game has ended.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                stale_token: {$ref: '#/components/examples/stale_token'}
                too_early: {$ref: '#/components/examples/too_early'}
                no_deadline: {$ref: '#/components/examples/no_deadline'}
                game_over: {$ref: '#/components/examples/game_over'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/leave:
    post:
      operationId: leave_table
      tags: [tables]
      summary: Leave the seat to a bot
      description: |-
        At any moment. The bot plays from now on, the turn under way included. The key stays good.

        While no person is present the game rests: no bot plays, and there is no deadline. Under
        `when_away: "resign"`, leaving is a resignation instead.

        Any token of a guarded table serves. If the caller is away already, or the game is over, nothing
        changes.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableLeaveRequest'}
            example: {token: AtfmMBv2z3c947eu2FcajT7Sw0hKqsoqDUMXtOVBrYtSLQOlAqVlO9vrvTfX6W4SvRtEjJ10RBsIBWAAYMkaDeLJHhc316apDflwG_ezoPlDXkoBKuHDsdSV5p7l7gnA4W3Ecy5g60RZKyOh8K6aGEDO1lhBpMQOQ2naJzb052VIUlQydbRmkuW85IK1DBxACg_IOwiPMsMvKnjoGk41J1fFHqkumr5v8RpO-abitgGl3hHvI-BjzMKtpvdZa4NEPVhjtGJGNPizxnSQktLiI62JF76L0DFqyV_5RZahspMvjY6x_nCz7J_1tk_-iBj3CNoKWuoj_B2mm8ulKK_Dc0baoIh6yviqR83fC5vWdS-YNNgHYvVQe7-cSqWFT5uOACoDH06N4ZD1gX9KVhUhdpDET9t_cTLfPkv1Y3xYRPPNnBpjXRuJgXyuFno3ouVvJNN2xGQSvDQExqF7PcJSFKCXAfUSYsAbvGCsK97gCLZxzA}
      responses:
        '200':
          description: The table as the caller sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableUpdate'}
              example:
                token: AtfmMBshFvP2mJcLGPbWtTODr0wLgWT5062OqIJxvOkySb0BaiSW-SAiiue0xempm7ulBQoAQnhwWWkqQUEvchsWCFSmSm1WPHmbywdbyZdgCl6x_DVzQiYJn5th-w3fPjJJklvBKyrnnvs3vP_9uO3urL47Xbzx4N4nKshA4S865cL9wnso5wUvhMNjlPMyzkIs7ieT42B34n-Misl9cVfU2lQMeWzdNg4sbYjkdAEYfvYrivMXgQqR53AidSvjZ7s4_6LxK-s_E_BKT-8w8P0WpIhrOjfgjHOo7_A8PBZGdhN1NDAYlBuOtkMceXIKGobauqdl_LH13ebtVGZh2Wj2HhB6wmMGPRsnCYeFxYleORp1jqferUrgmkvB4N7AAtWE4eoPSdWSAglV9t3W42TLmT7GcrECJn2TzCSkoV7Cb3BjVHB9xEIV_Qsup57fI-nLwUY9gbjWkZuqKmzTWVNZQd_Sq1K4KWubKroWEA-84yqdErAeUUeeSb80HkQXm-nS96zI-46z9wYwQBLjO83hdj5eHJUodlk5ypIH7CweCMPDSpPVKIyVEE6AitSRi8cvsV68Dyg
                view:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 1
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                    away: true
                    bot: normal
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  melds: []
                  discard_pile: [R12, G4]
                  rounds: []
                  winners: []
                  turns_played: 1
                  reshuffles: 0
                  moves_made: 3
                  seq: 6
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 1, step: draw}
                  draw_count: 86
                  seat: 0
                  hand: [R4, G5, B3, G2, Y7, W, Y3, B4, R1, B8]
                  saved: []
                  table_id: 02034ea649a08b6ce42c19bf
                  guarded: true
                  service_keyed_seats: [0, 1]
                  last_move_mark: 8fdfa42552fb
                  expires_at: '2030-01-01T02:04:04.000Z'
                  seed_hash: 6a50d9c23770f7d1cef8597bd13ac6d04b765f3accec83a0dc1ee45ee9285f50
                events:
                - {seq: 5, type: left, seat: 0}
                - seq: 6
                  type: discarded
                  seat: 0
                  move: {type: discard, card: R12}
                  card: R12
                legal_moves: []
          links:
            view:
              operationId: view_table
              description: Send `token`.
              x-requestBody: {token: $response.body#/token}
            return:
              operationId: return_to_table
              description: Send `token` with the same key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {token: $response.body#/token}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `stale_token`: The table has moved on. A seated caller gets the newest in `token`.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                stale_token: {$ref: '#/components/examples/stale_token'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/return:
    post:
      operationId: return_to_table
      tags: [tables]
      summary: Take the seat back from its bot
      description: |-
        Any token of a guarded table serves.

        A game that rests starts again, with a fresh clock. If the caller is not away or waits for the
        next deal, or the game is over, nothing changes.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableReturnRequest'}
            example: {token: AtfmMBshFvP2mJcLGPbWtTODr0wLgWT5062OqIJxvOkySb0BaiSW-SAiiue0xempm7ulBQoAQnhwWWkqQUEvchsWCFSmSm1WPHmbywdbyZdgCl6x_DVzQiYJn5th-w3fPjJJklvBKyrnnvs3vP_9uO3urL47Xbzx4N4nKshA4S865cL9wnso5wUvhMNjlPMyzkIs7ieT42B34n-Misl9cVfU2lQMeWzdNg4sbYjkdAEYfvYrivMXgQqR53AidSvjZ7s4_6LxK-s_E_BKT-8w8P0WpIhrOjfgjHOo7_A8PBZGdhN1NDAYlBuOtkMceXIKGobauqdl_LH13ebtVGZh2Wj2HhB6wmMGPRsnCYeFxYleORp1jqferUrgmkvB4N7AAtWE4eoPSdWSAglV9t3W42TLmT7GcrECJn2TzCSkoV7Cb3BjVHB9xEIV_Qsup57fI-nLwUY9gbjWkZuqKmzTWVNZQd_Sq1K4KWubKroWEA-84yqdErAeUUeeSb80HkQXm-nS96zI-46z9wYwQBLjO83hdj5eHJUodlk5ypIH7CweCMPDSpPVKIyVEE6AitSRi8cvsV68Dyg}
      responses:
        '200':
          description: The table as the caller sees it.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableUpdate'}
              example:
                token: AtfmMBsImNHJuOjdMpPdglv0-nv-O9mBfBZOLO5YvZN5MwI6pNVpKIib0ZhQ53QBzHteiQLq5z9r6LT_9hsytzePsQl0HscNOfZ5hz7C8vUQnA1rPrk8Am_fc20gB8uaJ_JUJcfX0-flpeczECkxcEYuIXgTjRTZVfog16Txxnga9Hbq3dLa9JI_kbDTzmaCZtl1E9UURLfUviDWrals8cZT1Jw1ao236NiJdBFpDKg25wBm0bKfQoxT06Y3pLaVsm8yZSsHA32HlyNgPrfBQGJn8GEiPxBUfneUR-04BOmPFVtxMEr-CL-zFpBKWDL_-BLE9o-TOLA-vmf1bL99Dc6l7xBh0IT8ijS2vmNsbfM-9aJtMZS2zmAxqR_LUofSSlPEF67M4rx93PJd1e83Bc6ZRMUvQ1nHKtueaePnZQuhpZIfVpwZ3OEtGUmWBdkQosi-IfbBwVtD37rb2Oi1DLOge3N9c6815f4xyWiIcBw_sfbG3zbvTnRrFUEkDvND91s10xOHZcit51jRckTFdt7OjyL-nAfc8nhcYzdet0VozcrNguraEfpS3z1NK1d8E8wRI9EL1f0_
                view:
                  format: 1
                  status: playing
                  round: 1
                  dealer: 1
                  players:
                  - name: North
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  - name: South
                    completed: []
                    score: 0
                    picked_up: []
                    laid_down: false
                    phase: 1
                    hand_count: 10
                    saved_count: 0
                  melds: []
                  discard_pile: [R12, G4]
                  rounds: []
                  winners: []
                  turns_played: 1
                  reshuffles: 0
                  moves_made: 4
                  seq: 7
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn: {seat: 1, step: draw}
                  draw_count: 86
                  seat: 0
                  hand: [R4, G5, B3, G2, Y7, W, Y3, B4, R1, B8]
                  saved: []
                  table_id: 02034ea649a08b6ce42c19bf
                  guarded: true
                  service_keyed_seats: [0, 1]
                  last_move_mark: 8fdfa42552fb
                  expires_at: '2030-01-01T02:07:04.000Z'
                  seed_hash: 6a50d9c23770f7d1cef8597bd13ac6d04b765f3accec83a0dc1ee45ee9285f50
                events:
                - {seq: 7, type: returned, seat: 0}
                legal_moves: []
          links:
            view:
              operationId: view_table
              description: Send `token`.
              x-requestBody: {token: $response.body#/token}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `stale_token`: The table has moved on. A seated caller gets the newest in `token`.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                stale_token: {$ref: '#/components/examples/stale_token'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/tables/record:
    post:
      operationId: get_table_record
      tags: [tables]
      summary: Get the record of a finished game
      description: |-
        Any token of a guarded table serves, with no key. The record shows every card.

        Each lay-down has its `groups`, a Wild on a run its `end`, and a Skip its `target`. The record
        of an `arranged` table needs a backend key.
      security:
      - {}
      - apiKey: []
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TableRecordRequest'}
            example: {token: AtfmMBsD8vyajmDI93FU-XEwwSXM5UKZb-W4LYB35-Od4jBy2_vz_UdfbZbzUXLxSJ0_V1629raPatJmhKddL0OKwUIJW_40FJbxycJ2IOKnVTt2lGsDAdls3nasNO3z6DINVZoDvgeJCCjNnWQzkuQrNbtI-BrSCvHo2SL5YS45b7_UWwe4rPcsuyjgyyedh-w-gZKss-wi5RbmRAoQFOzijZgfFyuUKs2CtC7tHx13FbS5SO1B551i7dw-yNIsEBAnIOz7KnYOK50BWc68816OTYBdwN5okDi34rGTJLeqj44OulbB1PUghm9EdfTy0QppGaCv8AFXx4xRsT9QfQWgYlUuPX0XCd1q1d2yI-iKUDyNKXeS7rxpDx6fmFVugN0EkTyg4h65ULYA1YNuN6OuAmT6LWhi9NuVF2ASO-zBNLBQ4UcfErmpiNTyaL5k-Pap29S2lkjKRVGMwSoezQxEmQ0ivgYyoo-I7b-mn_Ahc_loGDGnQ6zjAQwH3k15V5TmA6KaYKPiLTnBcQrwo-hkZQg2iwwWN3XOZ8_vUaBsVgcdmQ8yNOQVFxj4kx36NXSeCi2kf3Xy-19yiA8pcpAoZKvJEWrmFzXr3mFlVuNvuvwhOPkJny5z6M1_0uXFFqSzkhjQSY55LnakF6vwqtchPwkWo1tP5P7ntowdy8GdWKAoEtP6gDb4oFIolbn5L6RCmn0mTkrcBpVECcWQBOjCyXGXBeMXaP6YQyIiTt8RvcqdmqO1uzo7095A3lT6SUEB6OL5Src0q0xhR0dEobKpbH_3qA}
      responses:
        '200':
          description: A table's whole game.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TableRecord'}
              example:
                record:
                  game:
                    players:
                    - {name: North}
                    - {name: South}
                    seed: bfdcb1693714063d9ce87309098d20082268217fa019194d3a5367d1af324f9b
                    dealer: 1
                    rules:
                      preset: classic
                      phases:
                      - number: 1
                        text: set of 3 + set of 3
                        groups:
                        - {kind: set, size: 3}
                        - {kind: set, size: 3}
                      - number: 2
                        text: set of 3 + run of 4
                        groups:
                        - {kind: set, size: 3}
                        - {kind: run, size: 4}
                      - number: 3
                        text: set of 4 + run of 4
                        groups:
                        - {kind: set, size: 4}
                        - {kind: run, size: 4}
                      - number: 4
                        text: run of 7
                        groups:
                        - {kind: run, size: 7}
                      - number: 5
                        text: run of 8
                        groups:
                        - {kind: run, size: 8}
                      - number: 6
                        text: run of 9
                        groups:
                        - {kind: run, size: 9}
                      - number: 7
                        text: set of 4 + set of 4
                        groups:
                        - {kind: set, size: 4}
                        - {kind: set, size: 4}
                      - number: 8
                        text: 7 of one color
                        groups:
                        - {kind: color, size: 7}
                      - number: 9
                        text: set of 5 + set of 2
                        groups:
                        - {kind: set, size: 5}
                        - {kind: set, size: 2}
                      - number: 10
                        text: set of 5 + set of 3
                        groups:
                        - {kind: set, size: 5}
                        - {kind: set, size: 3}
                      sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                      phase_order: fixed
                      advance: completed
                      natural_per: phase
                      skip_limit: consecutive
                      hit_on_lay_down_turn: true
                      must_discard: false
                      final_turns: false
                      save_limit: 0
                      hand_size: 10
                      max_players: 6
                      deck: {copies: 2, wilds: 8, skips: 4}
                      points: {low: 5, high: 10, skip: 15, wild: 25}
                      max_turns: 10
                      max_rounds: 1
                      notation: phase10
                      skip_target: chosen
                      turned_up: any
                      wild_swap: false
                      extra_melds: false
                      share_ties: false
                      final_tie: points
                  moves:
                  - {type: draw, source: deck}
                  - type: lay_down
                    groups:
                    - cards: [B7, G7, Y7]
                      kind: set
                      number: 7
                    - cards: [B5, Y5, Y5, W, W]
                      kind: set
                      number: 5
                  - {type: discard, card: R10}
                  - {type: draw, source: deck}
                  - {type: discard, card: G12}
                  - {type: draw, source: deck}
                  - {type: discard, card: B10}
                  - {type: draw, source: deck}
                  - {type: discard, card: Y12}
                  - {type: draw, source: deck}
                  - {type: discard, card: G9}
                  - {type: draw, source: deck}
                  - {type: discard, card: R11}
                  - {type: draw, source: deck}
                  - {type: discard, card: R4}
                  - {type: draw, source: deck}
                  - {type: discard, card: Y11}
                  - {type: draw, source: deck}
                  - {type: discard, card: Y3}
                  - {type: draw, source: discard}
                  - type: lay_down
                    groups:
                    - cards: [R7, B7, Y7]
                      kind: set
                      number: 7
                    - cards: [G3, Y3, Y3]
                      kind: set
                      number: 3
                  - {type: discard, card: G10}
                  by_bot: [0, 1, 2, 3, 4, 7, 8, 11, 12, 15, 16, 19, 20, 21]
          links:
            review:
              operationId: review_game
              description: Send `record`.
              x-requestBody: {record: $response.body#/record}
            replay:
              operationId: create_game
              description: Send `record.game`. Then send `record.moves` with the state that it gives.
              x-requestBody: {players: $response.body#/record/game/players, seed: $response.body#/record/game/seed,
                dealer: $response.body#/record/game/dealer, rules: $response.body#/record/game/rules}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: '- `not_backend`: This needs one of `PHASE10_BACKEND_KEYS` in `X-API-Key`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_backend: {$ref: '#/components/examples/not_backend'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `table_expired`: The guard no longer knows this table.
            - `game_under_way`: This must wait until the game is over.
            - `no_record`: Not all of this table's moves were kept.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                table_expired: {$ref: '#/components/examples/table_expired'}
                game_under_way: {$ref: '#/components/examples/game_under_way'}
                no_record: {$ref: '#/components/examples/no_record'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_token`: The token was changed, is of a later release, or is no token.
            - `unknown_key`: The token was sealed with a key that this service does not have.
            - `guard_required`: The request needs the guard, and this service or table has none.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_token: {$ref: '#/components/examples/invalid_token'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
                guard_required: {$ref: '#/components/examples/guard_required'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/rooms:
    post:
      operationId: create_room
      tags: [rooms]
      summary: Open a room
      description: |-
        Make a key of your own, of 32 characters or more. You become the room's host.

        A repeat opens another room, and the one whose invite nobody has expires.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewRoomRequest'}
            example:
              name: North
              bots: [normal]
      responses:
        '200':
          description: The room as it is after the request.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoomUpdate'}
              example:
                room:
                  invite: 5J6EH-E237X-76DAR
                  version: 1
                  members:
                  - {id: 1, name: North, here: true, host: true}
                  you: 1
                  players:
                  - {member: 1}
                  - {bot: normal}
                  bots: [normal]
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn_seconds: 300
                  away_after: 2
                  game: 0
                  expires_at: '2030-01-01T03:37:04.000Z'
          links:
            update:
              operationId: update_room
              description: Send `invite` with the host's key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody:
                invite: $response.body#/room/invite
                bots: [normal]
            start:
              operationId: start_room_game
              description: Send `invite` with the host's key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite, game: 1}
            leave:
              operationId: leave_room
              description: Send `invite` with your key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite}
            join:
              operationId: join_room
              description: A friend sends `invite` with a key of their own making.
              parameters: {header.Authorization: Bearer guest-makes-a-random-key-of-their-own}
              x-requestBody: {invite: $response.body#/room/invite}
            view:
              operationId: view_room
              description: Send `invite` with your key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `guard_required`: The request needs the guard, and this service or table has none.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                guard_required: {$ref: '#/components/examples/guard_required'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `guard_full`: The guard has no room for a new table or room. Running games go on.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                guard_full: {$ref: '#/components/examples/guard_full'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/rooms/join:
    post:
      operationId: join_room
      tags: [rooms]
      summary: Join a room, or take over a seat
      description: |-
        Make a key of your own: it is also your seat's key. Sent again, it changes only the name.

        Whoever joins during a game watches and plays the next, unless they take over a `seat`. That
        is theirs from the next deal. Until then a bot plays on, and they see what a spectator sees.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoomJoinRequest'}
            example: {invite: 5J6EH-E237X-76DAR, name: South}
      responses:
        '200':
          description: The room as it is after the request.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoomUpdate'}
              example:
                room:
                  invite: 5J6EH-E237X-76DAR
                  version: 2
                  members:
                  - {id: 1, name: North}
                  - {id: 2, name: South, here: true, host: true, deputy: true}
                  you: 2
                  players:
                  - {member: 1}
                  - {member: 2}
                  - {bot: normal}
                  bots: [normal]
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn_seconds: 300
                  away_after: 2
                  game: 0
                  expires_at: '2030-01-01T03:39:04.000Z'
          links:
            view:
              operationId: view_room
              description: Send `invite` with your key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: |-
            - `room_closed`: The room is closed to all but its members.
            - `removed`: This key's member was removed from the room, and cannot join again.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                room_closed: {$ref: '#/components/examples/room_closed'}
                removed: {$ref: '#/components/examples/removed'}
        '404':
          description: '- `unknown_invite`: No room has this invite, or the room has expired.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_invite: {$ref: '#/components/examples/unknown_invite'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: |-
            - `game_over`: The game has ended.
            - `already_resigned`: That player has resigned.
            - `room_full`: The room has as many members as it holds.
            - `seat_taken`: A member holds that seat.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                game_over: {$ref: '#/components/examples/game_over'}
                already_resigned: {$ref: '#/components/examples/already_resigned'}
                room_full: {$ref: '#/components/examples/room_full'}
                seat_taken: {$ref: '#/components/examples/seat_taken'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `unknown_seat`: There is no such seat.
            - `unknown_key`: The token was sealed with a key that this service does not have.
            - `guard_required`: The request needs the guard, and this service or table has none.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_seat: {$ref: '#/components/examples/unknown_seat'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
                guard_required: {$ref: '#/components/examples/guard_required'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/rooms/view:
    post:
      operationId: view_room
      tags: [rooms]
      summary: Look at a room, or wait for it to change
      description: Without a member's key, the caller is a spectator, and the answer has no `you`.
      security:
      - {}
      - apiKey: []
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoomViewRequest'}
            example: {invite: 5J6EH-E237X-76DAR}
      responses:
        '200':
          description: The room as it is after the request.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoomUpdate'}
              example:
                room:
                  invite: 5J6EH-E237X-76DAR
                  version: 2
                  members:
                  - {id: 1, name: North}
                  - {id: 2, name: South, here: true, host: true, deputy: true}
                  you: 2
                  players:
                  - {member: 1}
                  - {member: 2}
                  - {bot: normal}
                  bots: [normal]
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn_seconds: 300
                  away_after: 2
                  game: 0
                  expires_at: '2030-01-01T03:39:04.000Z'
          headers:
            Retry-After:
              description: The service could not let the request `wait`. Ask again after so many seconds.
              schema: {type: integer}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: '- `room_closed`: The room is closed to all but its members.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                room_closed: {$ref: '#/components/examples/room_closed'}
        '404':
          description: '- `unknown_invite`: No room has this invite, or the room has expired.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_invite: {$ref: '#/components/examples/unknown_invite'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `unknown_key`: The token was sealed with a key that this service does not have.
            - `guard_required`: The request needs the guard, and this service or table has none.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_key: {$ref: '#/components/examples/unknown_key'}
                guard_required: {$ref: '#/components/examples/guard_required'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/rooms/update:
    post:
      operationId: update_room
      tags: [rooms]
      summary: Choose the next game, close the room, or pause
      description: For the host. Each field is replaced whole. A game under way follows only `paused`.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoomSetupRequest'}
            example: {invite: 5J6EH-E237X-76DAR, turn_seconds: 120}
      responses:
        '200':
          description: The room as it is after the request.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoomUpdate'}
              example:
                room:
                  invite: 5J6EH-E237X-76DAR
                  version: 3
                  members:
                  - {id: 1, name: North, here: true, host: true}
                  - {id: 2, name: South}
                  you: 1
                  players:
                  - {member: 1}
                  - {member: 2}
                  - {bot: normal}
                  bots: [normal]
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn_seconds: 120
                  away_after: 2
                  game: 0
                  expires_at: '2030-01-01T03:46:04.000Z'
          links:
            view:
              operationId: view_room
              description: Send `invite` with your key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite}
            start:
              operationId: start_room_game
              description: Send `invite` with the host's key, and `game` plus 1.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite, game: 1}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: |-
            - `not_host`: Only the room's host may do this.
            - `room_closed`: The room is closed to all but its members.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_host: {$ref: '#/components/examples/not_host'}
                room_closed: {$ref: '#/components/examples/room_closed'}
        '404':
          description: '- `unknown_invite`: No room has this invite, or the room has expired.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_invite: {$ref: '#/components/examples/unknown_invite'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
            - `invalid_setup`: The players or the arranged cards cannot start a game.
            - `unknown_key`: The token was sealed with a key that this service does not have.
            - `guard_required`: The request needs the guard, and this service or table has none.
            - `unknown_member`: The room has no member with that id.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
                invalid_setup: {$ref: '#/components/examples/invalid_setup'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
                guard_required: {$ref: '#/components/examples/guard_required'}
                unknown_member: {$ref: '#/components/examples/unknown_member'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/rooms/start:
    post:
      operationId: start_room_game
      tags: [rooms]
      summary: Deal the room's next game
      description: |-
        For the host. By default the members sit in the order of joining, and bots fill the rest.

        A repeat deals nothing. After a game is over, this is the rematch, with the next dealer.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoomStartRequest'}
            example: {invite: 5J6EH-E237X-76DAR, game: 1}
      responses:
        '200':
          description: The room as it is after the request.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoomUpdate'}
              example:
                room:
                  invite: 5J6EH-E237X-76DAR
                  version: 4
                  members:
                  - {id: 1, name: North, here: true, host: true, seat: 0}
                  - {id: 2, name: South, seat: 1}
                  you: 1
                  players:
                  - {member: 1}
                  - {member: 2}
                  - {bot: normal}
                  bots: [normal]
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn_seconds: 120
                  away_after: 2
                  game: 1
                  under_way: true
                  expires_at: '2030-01-01T03:52:04.000Z'
                  token: AtfmMBsPgucsTBSB1uAFTnuEtGBF57lQhEMqgWFEX3quUx_cp8UF28v0hAls1zxxY-Ca82LfUgjJEfDZDJ32cKxsjUgzPNMQIhUWmavJuAo5691SUwq2xhWhwVd6t5_R0LoyMP7bA9VYT1qKSIfL04fj_RBtpjbLY67GSO97FBvaF5vUXAhRsFaiWPKrmu6wckwK_TyQD6pk-Sv-PUgTTckSxrzpByL_-xz9GuWtcxX7FQmVJVf_z6o8wCvo4rrvGPS1XmNcHcTYlYLHBKgGbueUse2voXSL23teIi912U6oO0_HfvLK_ZkVzBPMMyWd2EG76Z8wTWzZB2hWp0EuEdQJTlWxeV4ypFPI8VBOWxqRXhkbMi1KD8zkVV1i7pm9AR1j24SFJoFbH5mzyLjnPdMiOe52DwSgs-GEPPeWO48OX0hUfMm2QJ9lEw7T-EfGuj6ub5fcjA6NkpeOEGE_z60NDN7s0dt471ygbkvssJ1wgDTniPcsePe_h_qFGMYYmoPsVpkxPEmTBdBRw3F1PEEnHIFMalOcfyivBdTnkjpos_M0h3wW0EZMW7j1d8uuYV6az5iXT7mOq6ZWBP_TmsC28K-zXtjpeb8s_9WEFz-PBzfR
          links:
            view:
              operationId: view_room
              description: Send `invite` with your key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite}
            end:
              operationId: end_room_game
              description: Send `invite` and `game` with the host's key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite, game: $response.body#/room/game}
            table:
              operationId: view_table
              description: Send `token` with your key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {token: $response.body#/room/token}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: |-
            - `not_host`: Only the room's host may do this.
            - `room_closed`: The room is closed to all but its members.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_host: {$ref: '#/components/examples/not_host'}
                room_closed: {$ref: '#/components/examples/room_closed'}
        '404':
          description: '- `unknown_invite`: No room has this invite, or the room has expired.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_invite: {$ref: '#/components/examples/unknown_invite'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '409':
          description: '- `game_under_way`: This must wait until the game is over.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                game_under_way: {$ref: '#/components/examples/game_under_way'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_rules`: The rules cannot be played, or not by so many. The option is named.
            - `unknown_phase`: These rules have no such phase, or do not play it.
            - `invalid_setup`: The players or the arranged cards cannot start a game.
            - `unknown_key`: The token was sealed with a key that this service does not have.
            - `guard_required`: The request needs the guard, and this service or table has none.
            - `unknown_member`: The room has no member with that id.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_rules: {$ref: '#/components/examples/invalid_rules'}
                unknown_phase: {$ref: '#/components/examples/unknown_phase'}
                invalid_setup: {$ref: '#/components/examples/invalid_setup'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
                guard_required: {$ref: '#/components/examples/guard_required'}
                unknown_member: {$ref: '#/components/examples/unknown_member'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `guard_full`: The guard has no room for a new table or room. Running games go on.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                guard_full: {$ref: '#/components/examples/guard_full'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/rooms/end:
    post:
      operationId: end_room_game
      tags: [rooms]
      summary: End the room's game where it stands
      description: |-
        For the real host, or a deputy who plays in it. The round under way does not count.

        If that game is over, nothing changes.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoomEndRequest'}
            example: {invite: 5J6EH-E237X-76DAR, game: 1}
      responses:
        '200':
          description: The room as it is after the request.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoomUpdate'}
              example:
                room:
                  invite: 5J6EH-E237X-76DAR
                  version: 4
                  members:
                  - {id: 1, name: North, here: true, host: true, seat: 0}
                  - {id: 2, name: South, seat: 1}
                  you: 1
                  players:
                  - {member: 1}
                  - {member: 2}
                  - {bot: normal}
                  bots: [normal]
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn_seconds: 120
                  away_after: 2
                  game: 1
                  expires_at: '2030-01-01T04:10:04.000Z'
                  token: AtfmMBumkZRRGDG1giGmIjdmU-QU7GIitJ38K0ykSL5BsYFqqPxE217djmFt2nyFNRAPIF7aJ1xu2-OsQBRo6SXNASMkj8UoPEkBBKs4BixKcB71cv4RuHlD5uoPWsFPPDtazQoz1dEvNXtaqNtCBm9BFsho3u7Id-FYlEg7IKn8nA2QwfDVWAbpuzTRyEbd4oCVWj8ZAyoza5GBKBTf5VoP6JAcYel1-xLABwc1XWWb74Mq9W46xGHiG3cKhWzO7Lez-c5RBVQ73wABtqgAsX0i8inwsFc4680x02mJScXpczenJX0iK8lwV80ea8J1gSYjlWwy-dSfwuGfFy87Posvm1FemY4k_ccgSQEEpkcKCO88yGMVDnW0yzm2arH7mcz6ugMoPg275uyjoEo_iCcIt5IybfxBdhJ_2ciBVn8TBo96b4xxJVIcgVuZ2B7aG2-IFzuZDL4qxtAxWndCTGT3lrHV5HqXUPyE-wBD0Q9t0ly9r3WzkSIwfFmDy2LgN7xRgES8uKVF3tscUvPZlJofsFg47feHsAMJHkVp3Ujjp5C8-3pO40JWTh8tVNAnfH7oLIZAXj1IvcCtvjCAtLhw2AOfWcxxdnyxAOwamZqGFMaFXOXjIvxG3JcdSOpgFICdddfYz6C_JbvPRtCOiiDPadW9JpUaP6Oy3i3ZzOGQUq8aIKgTebrycqO6lcZKps145Vs
          links:
            view:
              operationId: view_room
              description: Send `invite` with your key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: |-
            - `not_host`: Only the room's host may do this.
            - `room_closed`: The room is closed to all but its members.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_host: {$ref: '#/components/examples/not_host'}
                room_closed: {$ref: '#/components/examples/room_closed'}
        '404':
          description: '- `unknown_invite`: No room has this invite, or the room has expired.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_invite: {$ref: '#/components/examples/unknown_invite'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `invalid_setup`: The players or the arranged cards cannot start a game.
            - `unknown_key`: The token was sealed with a key that this service does not have.
            - `guard_required`: The request needs the guard, and this service or table has none.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_setup: {$ref: '#/components/examples/invalid_setup'}
                unknown_key: {$ref: '#/components/examples/unknown_key'}
                guard_required: {$ref: '#/components/examples/guard_required'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /v1/rooms/leave:
    post:
      operationId: leave_room
      tags: [rooms]
      summary: Leave a room, or remove a member
      description: |-
        A bot plays their seat, their key no longer opens it, and anyone may take it over.

        The real host may remove anyone, and any member may remove one who is `away` and not `here`.
        A removed member's key cannot join again.
      security:
      - seatKey: []
      - seatKey: []
        apiKey: []
      parameters:
      - name: lang
        in: query
        description: 'The language of sentences and phase names: `en` (default), `de`, `es`, `fr`, or
          `auto` to follow `Accept-Language`. A region (`de-AT`) is dropped, and an unknown language gives
          English. `Content-Language` names the one used.'
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/RoomLeaveRequest'}
            example: {invite: 5J6EH-E237X-76DAR}
      responses:
        '200':
          description: The room as it is after the request.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/RoomUpdate'}
              example:
                room:
                  invite: 5J6EH-E237X-76DAR
                  version: 5
                  members:
                  - {id: 1, name: North, host: true, seat: 0}
                  players:
                  - {member: 1}
                  - {bot: normal}
                  bots: [normal]
                  rules:
                    preset: classic
                    phases:
                    - number: 1
                      text: set of 3 + set of 3
                      groups:
                      - {kind: set, size: 3}
                      - {kind: set, size: 3}
                    - number: 2
                      text: set of 3 + run of 4
                      groups:
                      - {kind: set, size: 3}
                      - {kind: run, size: 4}
                    - number: 3
                      text: set of 4 + run of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: run, size: 4}
                    - number: 4
                      text: run of 7
                      groups:
                      - {kind: run, size: 7}
                    - number: 5
                      text: run of 8
                      groups:
                      - {kind: run, size: 8}
                    - number: 6
                      text: run of 9
                      groups:
                      - {kind: run, size: 9}
                    - number: 7
                      text: set of 4 + set of 4
                      groups:
                      - {kind: set, size: 4}
                      - {kind: set, size: 4}
                    - number: 8
                      text: 7 of one color
                      groups:
                      - {kind: color, size: 7}
                    - number: 9
                      text: set of 5 + set of 2
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 2}
                    - number: 10
                      text: set of 5 + set of 3
                      groups:
                      - {kind: set, size: 5}
                      - {kind: set, size: 3}
                    sequence: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
                    phase_order: fixed
                    advance: completed
                    natural_per: phase
                    skip_limit: consecutive
                    hit_on_lay_down_turn: true
                    must_discard: false
                    final_turns: false
                    save_limit: 0
                    hand_size: 10
                    max_players: 6
                    deck: {copies: 2, wilds: 8, skips: 4}
                    points: {low: 5, high: 10, skip: 15, wild: 25}
                    max_turns: 1000
                    max_rounds: 200
                    notation: phase10
                    skip_target: chosen
                    turned_up: any
                    wild_swap: false
                    extra_melds: false
                    share_ties: false
                    final_tie: points
                  turn_seconds: 120
                  away_after: 2
                  game: 1
                  expires_at: '2030-01-01T04:18:04.000Z'
                  token: AtfmMBs4V4INrg0wmBoEuY0Z_jfELlZOCugl0r-HBbVy1wCc0KMAzxuUGXLBOXiGSomOsteoldxSGoxfWJafE-8BqAR0DYdak5nzIwy8GX-w7hYpxItb2xnCyQQUWrwOxizkwFaCs2aqbt1xybec8Mau7HFhCHR8H3LAIoEkT5AEY219K_QfpqNHGElD6HYKvQ-nnp_of5MaB5o8BmdM3IRW2oPvVegB8a4MiE_PQ3zQ81g3eOt153h_hH9Bx_7JZCJQMfYGn6dFsyiO87HZk1DIxNbQyDn3UBbCrBn4Nhw9HuxEPw1q9TvdJWNHZHU3zXe4Anc0gze1IkjU6p40YBj0e5ezdbttjbalcoOAPET735hnEDHKfU1BlB2iLMFG5FglliTT07uV0z9GdCDQnzdL9sY7FVGDh6XDmlTIPbwY0yXtWWjCwPPjWr499JCFMwlJdAFwPVpj1niVdTPPsfSNwZyQVp0Ote3oRQ4qAiWK-0Dk41ecz39b9Q-o-Qt9UURjTrhdeXndUETe92NxO46CR7zBhmjP2axM6e-aRFjKRy6hq0a1k10bzHtXURbGT0En-QB7J_-cqIMkEM0Iv-AfFjMGEQm9NAhlBs0gHz9oWdhKK3BYAi_MWoeupkZ0LXKbRvSAfszx2Pa4KqFayvt0mBIZMdluadMksNEMU3wqa02PXk9008M10vTFrpFMsCS0PQg
          links:
            view:
              operationId: view_room
              description: Send `invite` with your key.
              parameters: {header.Authorization: $request.header.Authorization}
              x-requestBody: {invite: $response.body#/room/invite}
        '400':
          description: |-
            - `invalid_json`: The body is not JSON, or is nested too deeply.
            - `invalid_request`: The request breaks the schema. `errors` names the fields.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_json: {$ref: '#/components/examples/invalid_json'}
                invalid_request: {$ref: '#/components/examples/invalid_request'}
        '401':
          description: |-
            - `invalid_api_key`: This deployment needs one of its keys in `X-API-Key`.
            - `invalid_seat_key`: The key in `Authorization` is missing, or is not of this table or room.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                invalid_api_key: {$ref: '#/components/examples/invalid_api_key'}
                invalid_seat_key: {$ref: '#/components/examples/invalid_seat_key'}
        '403':
          description: |-
            - `not_host`: Only the room's host may do this.
            - `room_closed`: The room is closed to all but its members.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                not_host: {$ref: '#/components/examples/not_host'}
                room_closed: {$ref: '#/components/examples/room_closed'}
        '404':
          description: '- `unknown_invite`: No room has this invite, or the room has expired.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_invite: {$ref: '#/components/examples/unknown_invite'}
        '408':
          description: '- `request_timeout`: The body came too slowly.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                request_timeout: {$ref: '#/components/examples/request_timeout'}
        '413':
          description: '- `too_large`: The request is past a limit on size or work.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                too_large: {$ref: '#/components/examples/too_large'}
        '415':
          description: '- `unsupported_media_type`: The body must be sent as uncompressed `application/json`.'
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unsupported_media_type: {$ref: '#/components/examples/unsupported_media_type'}
        '422':
          description: |-
            - `unknown_key`: The token was sealed with a key that this service does not have.
            - `guard_required`: The request needs the guard, and this service or table has none.
            - `unknown_member`: The room has no member with that id.
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                unknown_key: {$ref: '#/components/examples/unknown_key'}
                guard_required: {$ref: '#/components/examples/guard_required'}
                unknown_member: {$ref: '#/components/examples/unknown_member'}
        '429':
          description: |-
            - `busy`: This worker has its fill of long work or large bodies. Send it again.
            - `rate_limited`: This address has opened too many games, or a proxy asks it to slow down.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                busy: {$ref: '#/components/examples/busy'}
                rate_limited: {$ref: '#/components/examples/rate_limited'}
        '503':
          description: |-
            - `guard_unavailable`: The guard cannot be reached. Send the same request again.
            - `unavailable`: No replica answers the proxy, or the work was interrupted. Send it again.
          headers:
            Retry-After:
              description: Seconds to wait.
              required: true
              schema: {type: integer}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
              examples:
                guard_unavailable: {$ref: '#/components/examples/guard_unavailable'}
                unavailable: {$ref: '#/components/examples/unavailable'}
  /healthz:
    get:
      operationId: get_health
      tags: [service]
      summary: Check that the service answers
      description: 'It does not ask the guard: a replica without Redis still serves all but guarded tables.'
      security: []
      parameters: []
      responses:
        '200':
          description: The worker is answering.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              example: {status: ok, version: 2.0.0}
webhooks:
  table.turn:
    post:
      operationId: on_table_turn
      tags: [webhooks]
      summary: A person's turn has begun
      description: Sent to `PHASE10_WEBHOOK_URL` for each table with a `reference`, and signed as the
        Standard Webhooks specification says. It comes at least once. A newer message about the table
        replaces an unsent one, and `data.moves_made` orders them.
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same in a retry of the same state of the table.
        schema: {type: string}
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was sent, in seconds since 1970.
        schema: {type: string}
      - name: webhook-signature
        in: header
        required: true
        description: A signature for each of `PHASE10_WEBHOOK_SECRETS`, parted by spaces.
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookMessage'}
      responses:
        '200': {description: Any 2xx takes the message. Otherwise it is tried again for three days.}
  table.over:
    post:
      operationId: on_table_over
      tags: [webhooks]
      summary: A game is over
      description: Sent to `PHASE10_WEBHOOK_URL` for each table with a `reference`, and signed as the
        Standard Webhooks specification says. It comes at least once. A newer message about the table
        replaces an unsent one, and `data.moves_made` orders them.
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same in a retry of the same state of the table.
        schema: {type: string}
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was sent, in seconds since 1970.
        schema: {type: string}
      - name: webhook-signature
        in: header
        required: true
        description: A signature for each of `PHASE10_WEBHOOK_SECRETS`, parted by spaces.
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WebhookMessage'}
      responses:
        '200': {description: Any 2xx takes the message. Otherwise it is tried again for three days.}
components:
  schemas:
    Card:
      type: string
      pattern: "^[ \\t\\r\\n\\u00a0\\u202f]*(?:[RrBbGgYy](?:[1-9]|1[0-2])|(?:[1-9]|1[0-2])[RrBbGgYy]|(?:[2-9AaTtJjQqKk]|10)[HhSsCcDd]|[WwSsKk]|(?:[Rr][Ee][Dd]|[Rr][Oo][Tt]|[Rr][Oo][Tt][Ee]|[Rr][Oo][Jj][Oo]|[Rr][Oo][Jj][Aa]|[Rr][Oo][Uu][Gg][Ee]|[Bb][Ll][Uu][Ee]|[Bb][Ll][Aa][Uu]|[Bb][Ll][Aa][Uu][Ee]|[Aa][Zz][Uu][Ll]|[Bb][Ll][Ee][Uu]|[Bb][Ll][Ee][Uu][Ee]|[Gg][Rr][Ee][Ee][Nn]|[Gg][Rr](?:[\xDC\
        \xFC]|[Uu]\\u0308?)[Nn]|[Gg][Rr](?:[\xDC\xFC]|[Uu]\\u0308?)[Nn][Ee]|[Gg][Rr][Uu][Ee][Nn]|[Gg][Rr][Uu][Ee][Nn][Ee]|[Vv][Ee][Rr][Dd][Ee]|[Vv][Ee][Rr][Tt]|[Vv][Ee][Rr][Tt][Ee]|[Yy][Ee][Ll][Ll][Oo][Ww]|[Gg][Ee][Ll][Bb]|[Gg][Ee][Ll][Bb][Ee]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Oo]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Aa]|[Jj][Aa][Uu][Nn][Ee])(?:-|[\
        \ \\t\\r\\n\\u00a0\\u202f]+)?(?:[1-9]|1[0-2])|(?:[1-9]|1[0-2])(?:-|[ \\t\\r\\n\\u00a0\\u202f]+)?(?:[Rr][Ee][Dd]|[Rr][Oo][Tt]|[Rr][Oo][Tt][Ee]|[Rr][Oo][Jj][Oo]|[Rr][Oo][Jj][Aa]|[Rr][Oo][Uu][Gg][Ee]|[Bb][Ll][Uu][Ee]|[Bb][Ll][Aa][Uu]|[Bb][Ll][Aa][Uu][Ee]|[Aa][Zz][Uu][Ll]|[Bb][Ll][Ee][Uu]|[Bb][Ll][Ee][Uu][Ee]|[Gg][Rr][Ee][Ee][Nn]|[Gg][Rr](?:[\xDC\
        \xFC]|[Uu]\\u0308?)[Nn]|[Gg][Rr](?:[\xDC\xFC]|[Uu]\\u0308?)[Nn][Ee]|[Gg][Rr][Uu][Ee][Nn]|[Gg][Rr][Uu][Ee][Nn][Ee]|[Vv][Ee][Rr][Dd][Ee]|[Vv][Ee][Rr][Tt]|[Vv][Ee][Rr][Tt][Ee]|[Yy][Ee][Ll][Ll][Oo][Ww]|[Gg][Ee][Ll][Bb]|[Gg][Ee][Ll][Bb][Ee]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Oo]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Aa]|[Jj][Aa][Uu][Nn][Ee])|(?:[Hh][Ee][Aa][Rr][Tt][Ss]|[Hh][Ee][Rr][Zz]|[Cc][Oo][Rr][Aa][Zz][Oo][Nn][Ee][Ss]|[Cc][\u0152\
        \u0153][Uu][Rr]|[Cc][Oo][Ee][Uu][Rr]|[Ss][Pp][Aa][Dd][Ee][Ss]|[Pp][Ii][Kk]|[Pp][Ii][Cc][Aa][Ss]|[Pp][Ii][Qq][Uu][Ee]|[Cc][Ll][Uu][Bb][Ss]|[Kk][Rr][Ee][Uu][Zz]|[Tt][Rr](?:[\xC9\
        \xE9]|[Ee]\\u0301?)[Bb][Oo][Ll][Ee][Ss]|[Tt][Rr](?:[\xC8\xE8]|[Ee]\\u0300?)[Ff][Ll][Ee]|[Dd][Ii][Aa][Mm][Oo][Nn][Dd][Ss]|[Kk][Aa][Rr][Oo]|[Dd][Ii][Aa][Mm][Aa][Nn][Tt][Ee][Ss]|[Cc][Aa][Rr][Rr][Ee][Aa][Uu])(?:-|[\
        \ \\t\\r\\n\\u00a0\\u202f]+)(?:2|3|4|5|6|7|8|9|10|[Aa]|[Aa][Cc][Ee]|[Aa][Ss][Ss]|[Aa][Ss]|[Jj]|[Jj][Aa][Cc][Kk]|[Bb][Uu][Bb][Ee]|[Jj][Oo][Tt][Aa]|[Vv][Aa][Ll][Ee][Tt]|[Qq]|[Qq][Uu][Ee][Ee][Nn]|[Dd][Aa][Mm][Ee]|[Rr][Ee][Ii][Nn][Aa]|[Kk]|[Kk][Ii][Nn][Gg]|[Kk](?:[\xD6\
        \xF6]|[Oo]\\u0308?)[Nn][Ii][Gg]|[Kk][Oo][Ee][Nn][Ii][Gg]|[Rr][Ee][Yy]|[Rr][Oo][Ii])|(?:2|3|4|5|6|7|8|9|10|[Aa]|[Aa][Cc][Ee]|[Aa][Ss][Ss]|[Aa][Ss]|[Jj]|[Jj][Aa][Cc][Kk]|[Bb][Uu][Bb][Ee]|[Jj][Oo][Tt][Aa]|[Vv][Aa][Ll][Ee][Tt]|[Qq]|[Qq][Uu][Ee][Ee][Nn]|[Dd][Aa][Mm][Ee]|[Rr][Ee][Ii][Nn][Aa]|[Kk]|[Kk][Ii][Nn][Gg]|[Kk](?:[\xD6\
        \xF6]|[Oo]\\u0308?)[Nn][Ii][Gg]|[Kk][Oo][Ee][Nn][Ii][Gg]|[Rr][Ee][Yy]|[Rr][Oo][Ii])(?:-|[ \\t\\\
        r\\n\\u00a0\\u202f]+)(?:(?:[Oo][Ff]|[Dd][Ee])(?:-|[ \\t\\r\\n\\u00a0\\u202f]+))?(?:[Hh][Ee][Aa][Rr][Tt][Ss]|[Hh][Ee][Rr][Zz]|[Cc][Oo][Rr][Aa][Zz][Oo][Nn][Ee][Ss]|[Cc][\u0152\
        \u0153][Uu][Rr]|[Cc][Oo][Ee][Uu][Rr]|[Ss][Pp][Aa][Dd][Ee][Ss]|[Pp][Ii][Kk]|[Pp][Ii][Cc][Aa][Ss]|[Pp][Ii][Qq][Uu][Ee]|[Cc][Ll][Uu][Bb][Ss]|[Kk][Rr][Ee][Uu][Zz]|[Tt][Rr](?:[\xC9\
        \xE9]|[Ee]\\u0301?)[Bb][Oo][Ll][Ee][Ss]|[Tt][Rr](?:[\xC8\xE8]|[Ee]\\u0300?)[Ff][Ll][Ee]|[Dd][Ii][Aa][Mm][Oo][Nn][Dd][Ss]|[Kk][Aa][Rr][Oo]|[Dd][Ii][Aa][Mm][Aa][Nn][Tt][Ee][Ss]|[Cc][Aa][Rr][Rr][Ee][Aa][Uu])|(?:[Ww][Ii][Ll][Dd]|[Ww][Ii][Ll][Dd](?:-|[\
        \ \\t\\r\\n\\u00a0\\u202f]+)[Cc][Aa][Rr][Dd]|[Ww][Ii][Ll][Dd][Cc][Aa][Rr][Dd]|[Cc][Oo][Mm][Oo][Dd](?:[\xCD\
        \xED]|[Ii]\\u0301?)[Nn]|[Kk][Ii][Nn][Gg]|[Kk](?:[\xD6\xF6]|[Oo]\\u0308?)[Nn][Ii][Gg]|[Kk][Oo][Ee][Nn][Ii][Gg]|[Rr][Ee][Yy]|[Rr][Oo][Ii]|[Ss][Kk][Ii][Pp]|[Ss][Kk][Ii][Pp](?:-|[\
        \ \\t\\r\\n\\u00a0\\u202f]+)[Cc][Aa][Rr][Dd]|[Aa][Uu][Ss][Ss][Ee][Tt][Zz][Ee][Nn]|[Aa][Uu][Ss][Ss][Ee][Tt][Zz][Ee][Rr]|[Aa][Uu][Ss][Ss][Ee][Tt][Zz][Kk][Aa][Rr][Tt][Ee]|[Ss][Aa][Ll][Tt][Oo]|[Ss][Aa][Ll][Tt][Aa][Rr]|[Pp][Aa][Ss][Ss][Ee]|[Pp][Aa][Ss][Ss][Ee](?:-|[\
        \ \\t\\r\\n\\u00a0\\u202f]+)[Tt][Oo][Uu][Rr]|[Pp][Aa][Ss][Ss][Ee](?:-|[ \\t\\r\\n\\u00a0\\u202f]+)[Tt][Oo][Nn](?:-|[\
        \ \\t\\r\\n\\u00a0\\u202f]+)[Tt][Oo][Uu][Rr]|[Jj](?:[\xD3\xF3]|[Oo]\\u0301?)[Kk][Ee][Rr]))[ \\\
        t\\r\\n\\u00a0\\u202f]*$"
      description: "Answers write `R1` to `R12`, `B..`, `G..`, `Y..`, `W` and `S`; in `standard` notation,\
        \ `AH`, `10S`, `QC`, `K` and `JOKER`. Requests take either, in any letter case, and also `7R`,\
        \ `TD`, `KH`, and the words of any language: `5 red`, `rot 7`, `comod\xEDn`. `JOKER` is a card\
        \ in `standard` notation only."
      examples: [R7]
    Preset:
      description: A named set of rules.
      type: object
      properties:
        name: {description: The value for `rules.preset`., type: string}
        description: {description: One sentence for a menu., type: string}
      required: [description, name]
    PresetList:
      description: The presets.
      type: object
      properties:
        presets:
          description: '`classic` first.'
          type: array
          items: {$ref: '#/components/schemas/Preset'}
      required: [presets]
    FieldError:
      description: A field at fault.
      type: object
      properties:
        pointer: {description: A JSON Pointer into the request's body., type: string}
        detail: {description: What is wrong with it., type: string}
      required: [detail, pointer]
    Reason:
      description: Why cards are no phase, or why a card does not fit.
      type: object
      properties:
        code: {description: A stable name for the cause. New ones may appear., type: string}
        detail: {description: A sentence for the player., type: string}
        group: {description: 'The index of the group at fault, in the order given.', type: integer, minimum: 0,
          maximum: 2147483647}
        values: {description: 'The facts of the sentence (cards, counts, seats), so that an app can write
            its own. Each is text or a whole number, and is the same in every language.', type: object,
          additionalProperties: true}
      required: [code, detail]
    Problem:
      description: A refusal, as in RFC 9457. Nothing has changed.
      type: object
      properties:
        type: {description: 'Always `about:blank`: go by `code`.', type: string}
        title: {description: The name of the status., type: string}
        status: {description: The HTTP status., type: integer, minimum: 400, maximum: 599}
        code: {description: A stable name for the cause. New ones may appear., type: string}
        detail: {description: A sentence that a player could be shown., type: string}
        values: {description: 'The facts of the sentence (cards, counts, seats), so that an app can write
            its own. Each is text or a whole number, and is the same in every language.', type: object,
          additionalProperties: true}
        errors:
          description: The fields at fault, 20 at most.
          type: array
          items: {$ref: '#/components/schemas/FieldError'}
        move_index: {description: The place in `moves` of the move that was refused., type: integer, minimum: 0,
          maximum: 2147483647}
        reasons:
          description: 'With `invalid_phase`: why the cards are not the phase.'
          type: array
          items: {$ref: '#/components/schemas/Reason'}
        token: {description: 'With `stale_token`, for a seated caller: the table''s newest token.', type: string}
      required: [code, detail, status, title, type]
    PhaseGroup:
      description: One group that a phase asks for.
      type: object
      properties:
        kind:
          description: '`color_` in front of a kind adds the demand for one color.'
          type: string
          enum: [set, run, color, color_set, color_run, even_odd, color_even_odd]
        size: {description: The fewest cards., type: integer, minimum: 2, maximum: 12}
      required: [kind, size]
    Phase:
      description: A phase. Its place in the list gives its number.
      type: object
      properties:
        groups:
          description: What must be laid.
          type: array
          minItems: 1
          maxItems: 5
          items: {$ref: '#/components/schemas/PhaseGroup'}
        number:
          description: Given in answers, and ignored in requests.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        text:
          description: The phase in words. Given in answers, and ignored in requests.
          type: [string, 'null']
          maxLength: 400
      required: [groups]
    Deck:
      description: The cards in play. What a request leaves out stays as the preset has it.
      type: [object, 'null']
      properties:
        copies:
          description: Copies of each of the 48 numbered cards. Default 2.
          type: [integer, 'null']
          minimum: 1
          maximum: 4
        wilds:
          description: Default 8.
          type: [integer, 'null']
          minimum: 0
          maximum: 16
        skips:
          description: Default 4.
          type: [integer, 'null']
          minimum: 0
          maximum: 8
      title: Deck
    Points:
      description: What a card left in hand costs. What a request leaves out stays as the preset has it.
      type: [object, 'null']
      properties:
        low:
          description: Numbers 1 to 9. Default 5.
          type: [integer, 'null']
          minimum: 0
          maximum: 100
        high:
          description: Numbers 10 to 12. Default 10.
          type: [integer, 'null']
          minimum: 0
          maximum: 100
        skip:
          description: Default 15.
          type: [integer, 'null']
          minimum: 0
          maximum: 100
        wild:
          description: Default 25.
          type: [integer, 'null']
          minimum: 0
          maximum: 100
      title: Points
    Rules:
      description: A preset and the options that differ from it. Answers give every option.
      type: [object, 'null']
      properties:
        preset:
          description: The starting point. Default `classic`.
          type: [string, 'null']
          enum: [classic, masters, ten_rounds, five_phases, even_phases, regular_cards, null]
        phases:
          description: 'Default: the classic ten.'
          type: [array, 'null']
          maxItems: 30
          items: {$ref: '#/components/schemas/Phase'}
        sequence:
          description: 'The phases to play, each once. Default: all, in order.'
          type: [array, 'null']
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        phase_order:
          description: '`fixed` (default): as in `sequence`. `declared`: named before the round''s first
            draw. `free`: named on laying down.'
          type: [string, 'null']
          enum: [fixed, declared, free, null]
        advance:
          description: '`completed` (default): only those who laid down move on. `always`: everyone does.'
          type: [string, 'null']
          enum: [completed, always, null]
        natural_per:
          description: Whether the `phase` (default) or each `group` needs a card that is no Wild.
          type: [string, 'null']
          enum: [phase, group, null]
        skip_limit:
          description: 'When a skipped player is a target again. `consecutive` (default): after playing
            a turn. `pending`: after the lost turn. `once_per_round`: after the next deal. `one_each`:
            as `pending`, but only a player''s first Skip of a round has effect.'
          type: [string, 'null']
          enum: [consecutive, pending, once_per_round, one_each, null]
        hit_on_lay_down_turn:
          description: If false, hits wait for the next turn. Default true.
          type: [boolean, 'null']
        must_discard:
          description: If true, a player goes out only by discarding or saving. Default false.
          type: [boolean, 'null']
        final_turns:
          description: If true, the others get a last turn after someone is out. Default false.
          type: [boolean, 'null']
        save_limit:
          description: 'Cards that a private save pile holds. Default 0: no pile.'
          type: [integer, 'null']
          minimum: 0
          maximum: 10
        hand_size:
          description: Cards dealt to each player. Default 10.
          type: [integer, 'null']
          minimum: 5
          maximum: 12
        max_players:
          description: Default 6.
          type: [integer, 'null']
          minimum: 2
          maximum: 10
        deck: {$ref: '#/components/schemas/Deck'}
        points: {$ref: '#/components/schemas/Points'}
        max_turns:
          description: Turns after which a round ends with nobody out. Default 1000.
          type: [integer, 'null']
          minimum: 10
          maximum: 1000
        max_rounds:
          description: Rounds after which the game ends. Default 200.
          type: [integer, 'null']
          minimum: 1
          maximum: 200
        notation:
          description: 'How answers write cards: `phase10` (default), or as `standard` playing cards.'
          type: [string, 'null']
          enum: [phase10, standard, null]
        skip_target:
          description: 'Whom a Skip hits: the player `chosen` (default), or the `next` in turn whom `skip_limit`
            allows.'
          type: [string, 'null']
          enum: [chosen, next, null]
        turned_up:
          description: 'Which card may start the discard pile: `any` (default), or only a `numbered` one.
            Wilds and Skips then go under the deck.'
          type: [string, 'null']
          enum: [any, numbered, null]
        wild_swap:
          description: If true, a player who has laid down may `swap` a card for the Wild that stands
            for it. Default false.
          type: [boolean, 'null']
        extra_melds:
          description: If true, a player who has laid down may `meld` further sets of 3 and runs of 4,
            or longer. Default false.
          type: [boolean, 'null']
        share_ties:
          description: If true, a tie for the win is shared, with no tie-break. Default false.
          type: [boolean, 'null']
        final_tie:
          description: 'Who wins if several finish in one round: the one with the fewest `points` (default),
            or the one who `went_out`, if that is one of them.'
          type: [string, 'null']
          enum: [points, went_out, null]
      title: Rules
    ResolveRequest:
      description: Rules as any other request would give them.
      type: object
      properties:
        rules: {$ref: '#/components/schemas/Rules'}
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    ParseRequest:
      description: A list of phases, typed or pasted.
      type: object
      properties:
        text: {description: 'A phase on each line, in English, German, Spanish or French, such as `2 sets
            of 3`. A line may begin with a number or a bullet.', type: string, maxLength: 250000}
        hand_size:
          description: The game's `hand_size`. A phase of more cards is then unread, with its line. Default
            12.
          type: [integer, 'null']
          minimum: 5
          maximum: 12
      required: [text]
      additionalProperties: false
    UnreadLine:
      description: A line that was not understood in full. It is never guessed at.
      type: object
      properties:
        line: {description: From 1. Blank lines count too., type: integer, minimum: 1, maximum: 2147483647}
        code: {description: 'A stable name for the cause, such as `unknown_words`. New ones may appear.',
          type: string}
        detail: {description: A sentence that quotes the words at fault., type: string}
        values: {description: 'The facts of the sentence (cards, counts, seats), so that an app can write
            its own. Each is text or a whole number, and is the same in every language.', type: object,
          additionalProperties: true}
      required: [code, detail, line]
    ParsedPhases:
      description: What each line was read as. Blank lines, a title and a table's head are passed over.
      type: object
      properties:
        phases:
          description: In order, and ready for `rules.phases`.
          type: array
          items: {$ref: '#/components/schemas/Phase'}
        unread:
          description: Show these before a game starts.
          type: array
          items: {$ref: '#/components/schemas/UnreadLine'}
      required: [phases, unread]
    CardGroup:
      description: Cards offered as one group. The player may declare what it stands for. A meld will
        do.
      type: object
      properties:
        number:
          description: The number of a set.
          type: [integer, 'null']
          minimum: 1
          maximum: 12
        start:
          description: The lowest number of a run.
          type: [integer, 'null']
          minimum: 1
          maximum: 12
        color:
          description: The color of a group of one color.
          type: [string, 'null']
          enum: [red, blue, green, yellow, null]
        parity:
          description: Whether an even-or-odd group is odd or even.
          type: [string, 'null']
          enum: [odd, even, null]
        cards:
          description: A run that ascends as written is read so, Wilds in place.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        kind:
          description: If given, the group is read as this kind only.
          type: [string, 'null']
          enum: [set, run, color, color_set, color_run, even_odd, color_even_odd, null]
        id:
          description: Ignored.
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        seat:
          description: Ignored.
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
      required: [cards]
    ValidatePhaseRequest:
      description: A phase, with either `groups` or `cards`.
      type: object
      properties:
        phase: {description: The phase's number., type: integer, minimum: 1, maximum: 2147483647}
        groups:
          description: The groups, in any order. Without `cards`, `[]` offers none.
          type: [array, 'null']
          maxItems: 16
          items: {$ref: '#/components/schemas/CardGroup'}
        cards:
          description: Loose cards, which the referee groups, using all. Without `groups`, `[]` offers
            none.
          type: [array, 'null']
          maxItems: 13
          items: {$ref: '#/components/schemas/Card'}
        rules: {$ref: '#/components/schemas/Rules'}
      required: [phase]
      if:
        required: [groups]
        properties:
          groups:
            not: {type: 'null'}
      then:
        if:
          properties:
            groups: {minItems: 1}
        then:
          properties:
            cards: {maxItems: 0}
      else:
        required: [cards]
        properties:
          cards:
            not: {type: 'null'}
      additionalProperties: false
      dependentSchemas:
        groups:
          properties:
            groups:
              items:
                propertyNames:
                  enum: [number, start, color, parity, cards, kind, id, seat]
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    Meld:
      description: A group with its kind. Answers fill in what the kind fixes.
      type: object
      properties:
        number:
          description: The number of a set.
          type: [integer, 'null']
          minimum: 1
          maximum: 12
        start:
          description: The lowest number of a run.
          type: [integer, 'null']
          minimum: 1
          maximum: 12
        color:
          description: The color of a group of one color.
          type: [string, 'null']
          enum: [red, blue, green, yellow, null]
        parity:
          description: Whether an even-or-odd group is odd or even.
          type: [string, 'null']
          enum: [odd, even, null]
        cards:
          description: Answers list a run from low to high.
          type: array
          minItems: 2
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        kind:
          description: What the cards have in common.
          type: string
          enum: [set, run, color, color_set, color_run, even_odd, color_even_odd]
        id:
          description: 'On the table: the meld''s number, for a hit.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        seat:
          description: 'On the table: who laid it.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
      required: [cards, kind]
    PhaseValidation:
      description: Whether the cards are the phase.
      type: object
      properties:
        valid: {description: True just when there are no reasons., type: boolean}
        reasons:
          description: Why not.
          type: array
          items: {$ref: '#/components/schemas/Reason'}
        groups:
          description: 'If valid: what the groups stand for, in the order given.'
          type: array
          items: {$ref: '#/components/schemas/Meld'}
      required: [reasons, valid]
    SolveRequest:
      description: A hand to solve.
      type: object
      properties:
        hand:
          description: The cards held.
          type: array
          maxItems: 13
          items: {$ref: '#/components/schemas/Card'}
        phase:
          description: 'Default: every phase of the sequence.'
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        rules: {$ref: '#/components/schemas/Rules'}
      required: [hand]
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    Out:
      description: A card that lowers `missing`.
      type: object
      properties:
        card: {$ref: '#/components/schemas/Card'}
        count: {description: Its copies not yet seen., type: integer, minimum: 1, maximum: 2147483647}
      required: [card, count]
    Solution:
      description: How the hand stands to one phase.
      type: object
      properties:
        missing: {description: The fewest further cards that make the phase., type: integer, minimum: 0,
          maximum: 2147483647}
        outs:
          description: The cards that lower `missing`.
          type: array
          items: {$ref: '#/components/schemas/Out'}
        phase: {description: The phase's number., type: integer, minimum: 1, maximum: 2147483647}
        complete: {description: Whether the hand makes the phase., type: boolean}
        groups:
          description: 'If complete: the layout that leaves the fewest cards, then points.'
          type: array
          items: {$ref: '#/components/schemas/Meld'}
        leftover:
          description: 'If complete: the cards that the layout leaves.'
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
      required: [complete, missing, outs, phase]
    Solutions:
      description: How the hand stands to each phase asked about.
      type: object
      properties:
        phases:
          description: In the order of the sequence.
          type: array
          items: {$ref: '#/components/schemas/Solution'}
      required: [phases]
    ValidateHitRequest:
      description: A card to try on a meld.
      type: object
      properties:
        meld: {$ref: '#/components/schemas/Meld'}
        card: {$ref: '#/components/schemas/Card'}
        rules: {$ref: '#/components/schemas/Rules'}
      required: [card, meld]
      additionalProperties: false
      dependentSchemas:
        meld:
          properties:
            meld:
              propertyNames:
                enum: [number, start, color, parity, cards, kind, id, seat]
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    HitValidation:
      description: Whether the card fits.
      type: object
      properties:
        valid: {description: True just when there are no reasons., type: boolean}
        reasons:
          description: Why not.
          type: array
          items: {$ref: '#/components/schemas/Reason'}
        ends:
          description: 'If it fits a run: at which ends.'
          type: array
          items:
            type: string
            enum: [low, high]
      required: [reasons, valid]
    ScoreRequest:
      description: Hands to score, each on its own.
      type: object
      properties:
        hands:
          description: A hand may be empty.
          type: array
          maxItems: 100
          items:
            type: array
            maxItems: 216
            items: {$ref: '#/components/schemas/Card'}
        rules: {$ref: '#/components/schemas/Rules'}
      required: [hands]
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    ScoreLine:
      description: The cards of one price in a hand.
      type: object
      properties:
        kind:
          description: The field of `rules.points` that prices them.
          type: string
          enum: [low, high, skip, wild]
        count: {description: How many there are., type: integer, minimum: 1, maximum: 2147483647}
        points: {description: What they cost together., type: integer, minimum: 0, maximum: 2147483647}
      required: [count, kind, points]
    HandScore:
      description: What one hand costs.
      type: object
      properties:
        points: {description: The total., type: integer, minimum: 0, maximum: 2147483647}
        breakdown:
          description: Lines that add up to the total.
          type: array
          items: {$ref: '#/components/schemas/ScoreLine'}
      required: [breakdown, points]
    Scores:
      description: What the hands cost.
      type: object
      properties:
        hands:
          description: In the order given.
          type: array
          items: {$ref: '#/components/schemas/HandScore'}
      required: [hands]
    SheetPlayer:
      description: A player, and where they start. One of an answer's `players` carries a game over.
      type: object
      properties:
        name:
          description: 'Any text. Show it as text. Default: "Player 1" for seat 0, and so on.'
          type: [string, 'null']
          maxLength: 48
        phase:
          description: The phase they start on. Under fixed order, earlier ones count as done.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        completed:
          description: Phases that count as done from the start.
          type: [array, 'null']
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        score:
          description: The points they start with.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
        from_round:
          description: The round in which a late joiner starts. Default 1.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        bot:
          description: Set for a bot, since a tie among bots alone is shared.
          type: [string, 'null']
          enum: [easy, normal, expert, master, null]
        until_round:
          description: The last round of a player who goes home early.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        absent:
          description: If true, they are out of the game until they have a result.
          type: [boolean, 'null']
        rank:
          description: From an answer. It carries over who won a tie-break.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        totals:
          description: From an answer. They show if its rounds are sent again by mistake.
          type: [array, 'null']
          maxItems: 500
          items: {type: integer, minimum: 0, maximum: 2147483647}
      additionalProperties: false
    SheetResult:
      description: How one player ended a round.
      type: object
      properties:
        seat: {description: The player., type: integer, minimum: 0, maximum: 2147483647}
        laid_down: {description: Whether they laid down their phase., type: boolean}
        points:
          description: The points left in hand.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
        cards:
          description: The cards left in hand, for the referee to count. A bare `"7"` or `"Q"` will do.
            Without `points`, `[]` says that none is left.
          type: [array, 'null']
          maxItems: 216
          items: {type: string, pattern: "^[ \\t\\r\\n\\u00a0\\u202f]*(?:[RrBbGgYy](?:[1-9]|1[0-2])|(?:[1-9]|1[0-2])[RrBbGgYy]|(?:[2-9AaTtJjQqKk]|10)[HhSsCcDd]|[WwSsKk]|(?:[Rr][Ee][Dd]|[Rr][Oo][Tt]|[Rr][Oo][Tt][Ee]|[Rr][Oo][Jj][Oo]|[Rr][Oo][Jj][Aa]|[Rr][Oo][Uu][Gg][Ee]|[Bb][Ll][Uu][Ee]|[Bb][Ll][Aa][Uu]|[Bb][Ll][Aa][Uu][Ee]|[Aa][Zz][Uu][Ll]|[Bb][Ll][Ee][Uu]|[Bb][Ll][Ee][Uu][Ee]|[Gg][Rr][Ee][Ee][Nn]|[Gg][Rr](?:[\xDC\
              \xFC]|[Uu]\\u0308?)[Nn]|[Gg][Rr](?:[\xDC\xFC]|[Uu]\\u0308?)[Nn][Ee]|[Gg][Rr][Uu][Ee][Nn]|[Gg][Rr][Uu][Ee][Nn][Ee]|[Vv][Ee][Rr][Dd][Ee]|[Vv][Ee][Rr][Tt]|[Vv][Ee][Rr][Tt][Ee]|[Yy][Ee][Ll][Ll][Oo][Ww]|[Gg][Ee][Ll][Bb]|[Gg][Ee][Ll][Bb][Ee]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Oo]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Aa]|[Jj][Aa][Uu][Nn][Ee])(?:-|[\
              \ \\t\\r\\n\\u00a0\\u202f]+)?(?:[1-9]|1[0-2])|(?:[1-9]|1[0-2])(?:-|[ \\t\\r\\n\\u00a0\\\
              u202f]+)?(?:[Rr][Ee][Dd]|[Rr][Oo][Tt]|[Rr][Oo][Tt][Ee]|[Rr][Oo][Jj][Oo]|[Rr][Oo][Jj][Aa]|[Rr][Oo][Uu][Gg][Ee]|[Bb][Ll][Uu][Ee]|[Bb][Ll][Aa][Uu]|[Bb][Ll][Aa][Uu][Ee]|[Aa][Zz][Uu][Ll]|[Bb][Ll][Ee][Uu]|[Bb][Ll][Ee][Uu][Ee]|[Gg][Rr][Ee][Ee][Nn]|[Gg][Rr](?:[\xDC\
              \xFC]|[Uu]\\u0308?)[Nn]|[Gg][Rr](?:[\xDC\xFC]|[Uu]\\u0308?)[Nn][Ee]|[Gg][Rr][Uu][Ee][Nn]|[Gg][Rr][Uu][Ee][Nn][Ee]|[Vv][Ee][Rr][Dd][Ee]|[Vv][Ee][Rr][Tt]|[Vv][Ee][Rr][Tt][Ee]|[Yy][Ee][Ll][Ll][Oo][Ww]|[Gg][Ee][Ll][Bb]|[Gg][Ee][Ll][Bb][Ee]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Oo]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Aa]|[Jj][Aa][Uu][Nn][Ee])|(?:[Hh][Ee][Aa][Rr][Tt][Ss]|[Hh][Ee][Rr][Zz]|[Cc][Oo][Rr][Aa][Zz][Oo][Nn][Ee][Ss]|[Cc][\u0152\
              \u0153][Uu][Rr]|[Cc][Oo][Ee][Uu][Rr]|[Ss][Pp][Aa][Dd][Ee][Ss]|[Pp][Ii][Kk]|[Pp][Ii][Cc][Aa][Ss]|[Pp][Ii][Qq][Uu][Ee]|[Cc][Ll][Uu][Bb][Ss]|[Kk][Rr][Ee][Uu][Zz]|[Tt][Rr](?:[\xC9\
              \xE9]|[Ee]\\u0301?)[Bb][Oo][Ll][Ee][Ss]|[Tt][Rr](?:[\xC8\xE8]|[Ee]\\u0300?)[Ff][Ll][Ee]|[Dd][Ii][Aa][Mm][Oo][Nn][Dd][Ss]|[Kk][Aa][Rr][Oo]|[Dd][Ii][Aa][Mm][Aa][Nn][Tt][Ee][Ss]|[Cc][Aa][Rr][Rr][Ee][Aa][Uu])(?:-|[\
              \ \\t\\r\\n\\u00a0\\u202f]+)(?:2|3|4|5|6|7|8|9|10|[Aa]|[Aa][Cc][Ee]|[Aa][Ss][Ss]|[Aa][Ss]|[Jj]|[Jj][Aa][Cc][Kk]|[Bb][Uu][Bb][Ee]|[Jj][Oo][Tt][Aa]|[Vv][Aa][Ll][Ee][Tt]|[Qq]|[Qq][Uu][Ee][Ee][Nn]|[Dd][Aa][Mm][Ee]|[Rr][Ee][Ii][Nn][Aa]|[Kk]|[Kk][Ii][Nn][Gg]|[Kk](?:[\xD6\
              \xF6]|[Oo]\\u0308?)[Nn][Ii][Gg]|[Kk][Oo][Ee][Nn][Ii][Gg]|[Rr][Ee][Yy]|[Rr][Oo][Ii])|(?:2|3|4|5|6|7|8|9|10|[Aa]|[Aa][Cc][Ee]|[Aa][Ss][Ss]|[Aa][Ss]|[Jj]|[Jj][Aa][Cc][Kk]|[Bb][Uu][Bb][Ee]|[Jj][Oo][Tt][Aa]|[Vv][Aa][Ll][Ee][Tt]|[Qq]|[Qq][Uu][Ee][Ee][Nn]|[Dd][Aa][Mm][Ee]|[Rr][Ee][Ii][Nn][Aa]|[Kk]|[Kk][Ii][Nn][Gg]|[Kk](?:[\xD6\
              \xF6]|[Oo]\\u0308?)[Nn][Ii][Gg]|[Kk][Oo][Ee][Nn][Ii][Gg]|[Rr][Ee][Yy]|[Rr][Oo][Ii])(?:-|[\
              \ \\t\\r\\n\\u00a0\\u202f]+)(?:(?:[Oo][Ff]|[Dd][Ee])(?:-|[ \\t\\r\\n\\u00a0\\u202f]+))?(?:[Hh][Ee][Aa][Rr][Tt][Ss]|[Hh][Ee][Rr][Zz]|[Cc][Oo][Rr][Aa][Zz][Oo][Nn][Ee][Ss]|[Cc][\u0152\
              \u0153][Uu][Rr]|[Cc][Oo][Ee][Uu][Rr]|[Ss][Pp][Aa][Dd][Ee][Ss]|[Pp][Ii][Kk]|[Pp][Ii][Cc][Aa][Ss]|[Pp][Ii][Qq][Uu][Ee]|[Cc][Ll][Uu][Bb][Ss]|[Kk][Rr][Ee][Uu][Zz]|[Tt][Rr](?:[\xC9\
              \xE9]|[Ee]\\u0301?)[Bb][Oo][Ll][Ee][Ss]|[Tt][Rr](?:[\xC8\xE8]|[Ee]\\u0300?)[Ff][Ll][Ee]|[Dd][Ii][Aa][Mm][Oo][Nn][Dd][Ss]|[Kk][Aa][Rr][Oo]|[Dd][Ii][Aa][Mm][Aa][Nn][Tt][Ee][Ss]|[Cc][Aa][Rr][Rr][Ee][Aa][Uu])|(?:[Ww][Ii][Ll][Dd]|[Ww][Ii][Ll][Dd](?:-|[\
              \ \\t\\r\\n\\u00a0\\u202f]+)[Cc][Aa][Rr][Dd]|[Ww][Ii][Ll][Dd][Cc][Aa][Rr][Dd]|[Cc][Oo][Mm][Oo][Dd](?:[\xCD\
              \xED]|[Ii]\\u0301?)[Nn]|[Kk][Ii][Nn][Gg]|[Kk](?:[\xD6\xF6]|[Oo]\\u0308?)[Nn][Ii][Gg]|[Kk][Oo][Ee][Nn][Ii][Gg]|[Rr][Ee][Yy]|[Rr][Oo][Ii]|[Ss][Kk][Ii][Pp]|[Ss][Kk][Ii][Pp](?:-|[\
              \ \\t\\r\\n\\u00a0\\u202f]+)[Cc][Aa][Rr][Dd]|[Aa][Uu][Ss][Ss][Ee][Tt][Zz][Ee][Nn]|[Aa][Uu][Ss][Ss][Ee][Tt][Zz][Ee][Rr]|[Aa][Uu][Ss][Ss][Ee][Tt][Zz][Kk][Aa][Rr][Tt][Ee]|[Ss][Aa][Ll][Tt][Oo]|[Ss][Aa][Ll][Tt][Aa][Rr]|[Pp][Aa][Ss][Ss][Ee]|[Pp][Aa][Ss][Ss][Ee](?:-|[\
              \ \\t\\r\\n\\u00a0\\u202f]+)[Tt][Oo][Uu][Rr]|[Pp][Aa][Ss][Ss][Ee](?:-|[ \\t\\r\\n\\u00a0\\\
              u202f]+)[Tt][Oo][Nn](?:-|[ \\t\\r\\n\\u00a0\\u202f]+)[Tt][Oo][Uu][Rr]|[Jj](?:[\xD3\xF3]|[Oo]\\\
              u0301?)[Kk][Ee][Rr]))[ \\t\\r\\n\\u00a0\\u202f]*$|^[ \\t\\r\\n]*(?:1|2|3|4|5|6|7|8|9|10|11|12|A|a|T|t|J|j|Q|q)[\
              \ \\t\\r\\n]*$"}
        phase:
          description: The phase played. Needed for a lay-down where the order is not fixed.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
      required: [laid_down, seat]
      additionalProperties: false
    SheetRound:
      description: One round. An entry of a game's `rounds` will do.
      type: object
      properties:
        results:
          description: One for each seat that played.
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/SheetResult'}
        went_out:
          description: Who went out first.
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        tie_break:
          description: 'Not needed: the referee knows which rounds are tie-breaks.'
          type: [boolean, 'null']
        sat_out:
          description: Who did not play this round, and so has no result.
          type: [array, 'null']
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
      required: [results]
      additionalProperties: false
    ScoresheetRequest:
      description: A game so far.
      type: object
      properties:
        players:
          description: The players, from seat 0.
          type: array
          minItems: 2
          maxItems: 10
          items: {$ref: '#/components/schemas/SheetPlayer'}
        rounds:
          description: In order.
          type: array
          maxItems: 500
          items: {$ref: '#/components/schemas/SheetRound'}
        dealer:
          description: 'The seat that deals the first round. Default: the last.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        rules: {$ref: '#/components/schemas/Rules'}
      required: [players, rounds]
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    Standing:
      description: Where one player stands.
      type: object
      properties:
        name: {description: Any text. Show it as text., type: string, maxLength: 48}
        score: {description: The total., type: integer, minimum: 0, maximum: 2147483647}
        phase: {description: 'The phase to play next, where that is fixed.', type: integer, minimum: 1,
          maximum: 2147483647}
        completed:
          description: In the order of completion.
          type: array
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        rank: {description: 'From 1: winners, then most phases, then fewest points.', type: integer, minimum: 1,
          maximum: 2147483647}
        totals:
          description: The score after each round of the request.
          type: array
          maxItems: 500
          items: {type: integer, minimum: 0, maximum: 2147483647}
        absent: {description: True for a player who has gone home or has not joined yet. They rank last.,
          type: boolean}
        bot:
          description: As in the request.
          type: string
          enum: [easy, normal, expert, master]
      required: [completed, name, rank, score]
    SheetWarning:
      description: A likely slip of the pen.
      type: object
      properties:
        code: {description: A stable name for the slip. New ones may appear., type: string}
        pointer: {description: A JSON Pointer into the request., type: string}
        detail: {description: A sentence for the scorekeeper., type: string}
        values: {description: 'The facts of the sentence (cards, counts, seats), so that an app can write
            its own. Each is text or a whole number, and is the same in every language.', type: object,
          additionalProperties: true}
      required: [code, detail, pointer]
    Scoresheet:
      description: The standings.
      type: object
      properties:
        status:
          description: '`over` once it is won, or has ended early.'
          type: string
          enum: [playing, over]
        winners:
          description: Empty until the game is over.
          type: array
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
        tie_break:
          description: The seats that must now play a tie-break.
          type: array
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
        dealer: {description: 'Who deals next. Absent once the game is over, or nobody is left.', type: integer,
          minimum: 0, maximum: 2147483647}
        players:
          description: The players, from seat 0.
          type: array
          minItems: 2
          maxItems: 10
          items: {$ref: '#/components/schemas/Standing'}
        warnings:
          description: They never stop the count.
          type: array
          items: {$ref: '#/components/schemas/SheetWarning'}
      required: [players, status, warnings, winners]
    DealOddsRequest:
      description: Which dealt odds to count.
      type: object
      properties:
        phase:
          description: 'Default: every phase of the sequence.'
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        rules: {$ref: '#/components/schemas/Rules'}
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    PhaseChance:
      description: How often a dealt hand already makes a phase.
      type: object
      properties:
        probability: {description: The chance., type: number, format: double, minimum: 0, maximum: 1}
        method:
          description: Counted in full, or estimated.
          type: string
          enum: [exact, sampled]
        low: {description: 'The lower end of a 95% interval. If exact, the probability.', type: number,
          format: double, minimum: 0, maximum: 1}
        high: {description: 'The upper end of a 95% interval. If exact, the probability.', type: number,
          format: double, minimum: 0, maximum: 1}
        policy: {description: The way of discarding that a sampled figure assumes. Best play does no worse.,
          type: string}
        phase: {description: The phase's number., type: integer, minimum: 1, maximum: 2147483647}
        ways: {description: 'If exact: the hands that do. In digits, as it may pass 2^53.', type: string,
          pattern: '^[0-9]+$'}
      required: [high, low, method, phase, probability]
    WildChance:
      description: How often a dealt hand holds a Wild.
      type: object
      properties:
        probability: {description: The chance., type: number, format: double, minimum: 0, maximum: 1}
        method:
          description: Counted in full, or estimated.
          type: string
          enum: [exact, sampled]
        low: {description: 'The lower end of a 95% interval. If exact, the probability.', type: number,
          format: double, minimum: 0, maximum: 1}
        high: {description: 'The upper end of a 95% interval. If exact, the probability.', type: number,
          format: double, minimum: 0, maximum: 1}
        policy: {description: The way of discarding that a sampled figure assumes. Best play does no worse.,
          type: string}
        ways: {description: 'The hands that do. In digits, as it may pass 2^53.', type: string, pattern: '^[0-9]+$'}
      required: [high, low, method, probability, ways]
    DealOdds:
      description: The odds of the deal.
      type: object
      properties:
        hands: {description: 'The hands that can be dealt. In digits, as it may pass 2^53.', type: string,
          pattern: '^[0-9]+$'}
        phases:
          description: In the order of the sequence.
          type: array
          items: {$ref: '#/components/schemas/PhaseChance'}
        at_least_one_wild: {$ref: '#/components/schemas/WildChance'}
      required: [at_least_one_wild, hands, phases]
    HandOddsRequest:
      description: A hand whose chances to compute.
      type: object
      properties:
        phase: {description: The phase's number., type: integer, minimum: 1, maximum: 2147483647}
        hand:
          description: '`hand_size` cards, or one more: then a discard comes first.'
          type: array
          maxItems: 13
          items: {$ref: '#/components/schemas/Card'}
        seen:
          description: Cards outside the hand that cannot be drawn.
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        draws:
          description: How many draws to look ahead. Default 3.
          type: [integer, 'null']
          minimum: 1
          maximum: 20
        rules: {$ref: '#/components/schemas/Rules'}
      required: [hand, phase]
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    DrawChance:
      description: The chance of holding the phase within some draws from the deck.
      type: object
      properties:
        probability: {description: The chance., type: number, format: double, minimum: 0, maximum: 1}
        method:
          description: Counted in full, or estimated.
          type: string
          enum: [exact, sampled]
        low: {description: 'The lower end of a 95% interval. If exact, the probability.', type: number,
          format: double, minimum: 0, maximum: 1}
        high: {description: 'The upper end of a 95% interval. If exact, the probability.', type: number,
          format: double, minimum: 0, maximum: 1}
        policy: {description: The way of discarding that a sampled figure assumes. Best play does no worse.,
          type: string}
        draws: {description: How many draws., type: integer, minimum: 0, maximum: 2147483647}
      required: [draws, high, low, method, probability]
    DiscardChance:
      description: The chance, within all the draws asked for, that throwing this card leaves.
      type: object
      properties:
        probability: {description: The chance., type: number, format: double, minimum: 0, maximum: 1}
        method:
          description: Counted in full, or estimated.
          type: string
          enum: [exact, sampled]
        low: {description: 'The lower end of a 95% interval. If exact, the probability.', type: number,
          format: double, minimum: 0, maximum: 1}
        high: {description: 'The upper end of a 95% interval. If exact, the probability.', type: number,
          format: double, minimum: 0, maximum: 1}
        policy: {description: The way of discarding that a sampled figure assumes. Best play does no worse.,
          type: string}
        card: {$ref: '#/components/schemas/Card'}
      required: [card, high, low, method, probability]
    HandOdds:
      description: A hand's chances.
      type: object
      properties:
        missing: {description: The fewest further cards that make the phase., type: integer, minimum: 0,
          maximum: 2147483647}
        outs:
          description: The cards that lower `missing`.
          type: array
          items: {$ref: '#/components/schemas/Out'}
        unseen: {description: 'The cards outside `hand` and `seen`, all equally likely.', type: integer,
          minimum: 0, maximum: 2147483647}
        within:
          description: From 1 draw up. It never falls.
          type: array
          items: {$ref: '#/components/schemas/DrawChance'}
        discards:
          description: 'If a discard comes first: each card, best first.'
          type: array
          items: {$ref: '#/components/schemas/DiscardChance'}
      required: [missing, outs, unseen, within]
    TurnOddsRequest:
      description: Which phases to time.
      type: object
      properties:
        phase:
          description: 'Default: every phase of the sequence.'
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        rules: {$ref: '#/components/schemas/Rules'}
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    PhaseTurns:
      description: How many turns a phase takes from the deal, if every draw is from the deck.
      type: object
      properties:
        phase: {description: The phase's number., type: integer, minimum: 1, maximum: 2147483647}
        turns: {description: The mean. A hand that is dealt its phase takes one turn., type: number, format: double,
          minimum: 1}
        low: {description: The lower end of a 95% interval., type: number, format: double, minimum: 1}
        high: {description: The upper end of a 95% interval., type: number, format: double, minimum: 1}
        deals: {description: How many deals were played., type: integer, minimum: 1, maximum: 2147483647}
        unfinished: {description: 'The share of deals in which the deck ran out first. Each counts as
            one turn for each card of the deck, so above 0, `turns` is too low.', type: number, format: double,
          minimum: 0, maximum: 1}
        policy: {description: The way of discarding that was played. Best play does no worse., type: string}
      required: [deals, high, low, phase, policy, turns, unfinished]
    TurnOdds:
      description: The turns that phases take.
      type: object
      properties:
        phases:
          description: In the order of the sequence.
          type: array
          items: {$ref: '#/components/schemas/PhaseTurns'}
      required: [phases]
    GameSeat:
      description: A player of a new game. The fields from `hand` on arrange their start.
      type: object
      properties:
        name:
          description: 'Any text. Show it as text. Default: "Player 1" for seat 0, and so on.'
          type: [string, 'null']
          maxLength: 48
        bot:
          description: The level of the bot in this seat. Absent for a person.
          type: [string, 'null']
          enum: [easy, normal, expert, master, null]
        hand:
          description: The first hand. A short one is filled up, but with `turn` it is the whole hand.
          type: [array, 'null']
          maxItems: 13
          items: {$ref: '#/components/schemas/Card'}
        phase:
          description: Under fixed order, earlier phases count as completed. Under declared order, this
            is the player's first declaration.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        completed:
          description: Phases that count as completed.
          type: [array, 'null']
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        score:
          description: The points to start with.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
        melds:
          description: 'With `turn`: what the player has laid, their phase first, with any hits. Meld
            ids count through the seats. Where the order of phases is not fixed, `phase` is needed too.'
          type: [array, 'null']
          maxItems: 16
          items: {$ref: '#/components/schemas/CardGroup'}
        saved:
          description: The save pile, newest first, under rules that have one.
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
      additionalProperties: false
      dependentSchemas:
        melds:
          properties:
            melds:
              items:
                propertyNames:
                  enum: [number, start, color, parity, cards, kind, id, seat]
    Turn:
      description: Who is to move. Absent once the game is over.
      type: [object, 'null']
      properties:
        seat: {description: The seat to move., type: integer, minimum: 0, maximum: 2147483647}
        step:
          description: '`play` follows the draw: lay down, hit, discard or save.'
          type: string
          enum: [declare, draw, play]
        just_laid:
          description: True if the player laid down in this turn.
          type: [boolean, 'null']
      required: [seat, step]
      title: Turn
    NewGameRequest:
      description: A game to deal. At least one player is no bot.
      type: object
      properties:
        players:
          description: The players, from seat 0.
          type: array
          minItems: 2
          maxItems: 10
          items: {$ref: '#/components/schemas/GameSeat'}
        seed:
          description: 'The same seed gives the same cards. Default: 256 random bits.'
          type: [string, 'null']
          maxLength: 4096
        dealer:
          description: 'The seat that deals the first round. Default: the last.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        rules: {$ref: '#/components/schemas/Rules'}
        top_cards:
          description: 'For the first round: the card turned up, then the deck from its top. With `turn`,
            only the deck from its top.'
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        turn: {$ref: '#/components/schemas/Turn'}
        discard_pile:
          description: 'With `turn`: top card first. Default, or if empty: one numbered card.'
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
      required: [players]
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
        turn:
          properties:
            turn:
              propertyNames:
                enum: [seat, step, just_laid]
    RoundResult:
      description: How one player ended a round.
      type: object
      properties:
        seat: {description: The player., type: integer, minimum: 0, maximum: 2147483647}
        laid_down: {description: Whether they laid down their phase., type: boolean}
        points: {description: The points left in their hand., type: integer, minimum: 0, maximum: 1000000}
        phase:
          description: The phase they were on. Under free order, only if laid down.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
      required: [laid_down, points, seat]
    Round:
      description: A finished round.
      type: object
      properties:
        results:
          description: By seat.
          type: array
          minItems: 1
          maxItems: 10
          items: {$ref: '#/components/schemas/RoundResult'}
        went_out:
          description: Who went out first. Absent if the round ran to `max_turns`.
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        tie_break:
          description: True for a tie-break, whose points are not added to the totals.
          type: [boolean, 'null']
      required: [results]
    Player:
      description: A player, with their cards.
      type: object
      properties:
        name: {description: Any text. Show it as text., type: string, maxLength: 48}
        bot:
          description: The level of the bot in this seat. Absent for a person.
          type: [string, 'null']
          enum: [easy, normal, expert, master, null]
        phase:
          description: The phase of this round, once it is known.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        completed:
          description: In the order of completion.
          type: array
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        score: {description: The total so far., type: integer, minimum: 0, maximum: 2147483647}
        picked_up:
          description: Cards taken from the discard pile this round, and not yet seen to leave.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        laid_down: {description: Whether the player has laid down this round., type: boolean}
        skip_pending:
          description: True if the player will lose their next turn.
          type: [boolean, 'null']
        skip_immune:
          description: True if `skip_limit` keeps the player from being skipped now.
          type: [boolean, 'null']
        skip_played:
          description: True if the player has discarded a Skip this round.
          type: [boolean, 'null']
        save_used:
          description: True if the player has saved a card this round.
          type: [boolean, 'null']
        resigned:
          description: True if the player has given up the game.
          type: [boolean, 'null']
        resigned_order:
          description: 'With `resigned`: 1 for the first player who did, 2 for the next, and so on.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        hand:
          description: In the order in which the cards came.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        saved:
          description: The save pile, newest first, under rules that have one.
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
      required: [completed, hand, laid_down, name, picked_up, score]
    GameState:
      description: A whole game, hidden cards included. Send it back as it came, and show it to no player.
      type: object
      properties:
        format: {description: 'The version of this shape and of the shuffle: 1.', type: integer, minimum: 1,
          maximum: 2147483647}
        status:
          description: '`over` once it is won, or has ended early.'
          type: string
          enum: [playing, over]
        round: {description: 'The round under way, or the last one.', type: integer, minimum: 1, maximum: 2147483647}
        dealer: {description: Who dealt this round., type: integer, minimum: 0, maximum: 2147483647}
        turn: {$ref: '#/components/schemas/Turn'}
        melds:
          description: By id.
          type: array
          maxItems: 60
          items: {$ref: '#/components/schemas/Meld'}
        discard_pile:
          description: Top card first.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        rounds:
          description: The finished rounds.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/Round'}
        winners:
          description: Empty until the game is over, or if it ended with no round finished.
          type: array
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
        tie_break:
          description: 'In a tie-break: the seats that play it.'
          type: [array, 'null']
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
        went_out:
          description: 'During final turns, or at the end: who went out first.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        turns_played: {description: 'Turns played in this round, for `max_turns`.', type: integer, minimum: 0,
          maximum: 2147483647}
        reshuffles: {description: How often this round's discards have become the deck., type: integer,
          minimum: 0, maximum: 2147483647}
        moves_made: {description: Moves made in the whole game., type: integer, minimum: 0, maximum: 2147483647}
        seq: {description: The `seq` of the latest event., type: integer, minimum: 0, maximum: 2147483647}
        ended_early:
          description: True if `end` or a resignation stopped the game. Its last round does not count.
          type: [boolean, 'null']
        rules: {$ref: '#/components/schemas/Rules'}
        seed: {description: It decides every shuffle., type: string, maxLength: 4096}
        players:
          description: The players, from seat 0.
          type: array
          minItems: 2
          maxItems: 10
          items: {$ref: '#/components/schemas/Player'}
        draw_pile:
          description: Top card first.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
      required: [dealer, discard_pile, draw_pile, format, melds, moves_made, players, reshuffles, round,
        rounds, rules, seed, seq, status, turns_played, winners]
    Move:
      description: |-
        One move. Its type says which other fields it has.

        - `draw`: `source`, and `card` if that is `saved`
        - `lay_down`: optionally `groups`; `phase` under free order
        - `hit`: `card` and `meld`; `end` for a Wild on a run that is open at both
        - `swap`: `card` and `meld`; only under `wild_swap`
        - `meld`: `groups`; only under `extra_melds`
        - `discard`: `card`; `target` for a Skip that has several
        - `declare`: `phase`
        - `save`: `card`
        - `resign`: the `seat` that gives up; at any moment of an open game
        - `end`: no field; it stops an open game at any moment
      type: object
      properties:
        type:
          description: What the player does.
          type: string
          enum: [draw, lay_down, hit, swap, meld, discard, declare, save, resign, end]
        source:
          description: The pile to draw from.
          type: [string, 'null']
          enum: [deck, discard, saved, null]
        card:
          description: The card to hit, swap, discard, save, or take from the save pile.
          type: [string, 'null']
          pattern: "^[ \\t\\r\\n\\u00a0\\u202f]*(?:[RrBbGgYy](?:[1-9]|1[0-2])|(?:[1-9]|1[0-2])[RrBbGgYy]|(?:[2-9AaTtJjQqKk]|10)[HhSsCcDd]|[WwSsKk]|(?:[Rr][Ee][Dd]|[Rr][Oo][Tt]|[Rr][Oo][Tt][Ee]|[Rr][Oo][Jj][Oo]|[Rr][Oo][Jj][Aa]|[Rr][Oo][Uu][Gg][Ee]|[Bb][Ll][Uu][Ee]|[Bb][Ll][Aa][Uu]|[Bb][Ll][Aa][Uu][Ee]|[Aa][Zz][Uu][Ll]|[Bb][Ll][Ee][Uu]|[Bb][Ll][Ee][Uu][Ee]|[Gg][Rr][Ee][Ee][Nn]|[Gg][Rr](?:[\xDC\
            \xFC]|[Uu]\\u0308?)[Nn]|[Gg][Rr](?:[\xDC\xFC]|[Uu]\\u0308?)[Nn][Ee]|[Gg][Rr][Uu][Ee][Nn]|[Gg][Rr][Uu][Ee][Nn][Ee]|[Vv][Ee][Rr][Dd][Ee]|[Vv][Ee][Rr][Tt]|[Vv][Ee][Rr][Tt][Ee]|[Yy][Ee][Ll][Ll][Oo][Ww]|[Gg][Ee][Ll][Bb]|[Gg][Ee][Ll][Bb][Ee]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Oo]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Aa]|[Jj][Aa][Uu][Nn][Ee])(?:-|[\
            \ \\t\\r\\n\\u00a0\\u202f]+)?(?:[1-9]|1[0-2])|(?:[1-9]|1[0-2])(?:-|[ \\t\\r\\n\\u00a0\\u202f]+)?(?:[Rr][Ee][Dd]|[Rr][Oo][Tt]|[Rr][Oo][Tt][Ee]|[Rr][Oo][Jj][Oo]|[Rr][Oo][Jj][Aa]|[Rr][Oo][Uu][Gg][Ee]|[Bb][Ll][Uu][Ee]|[Bb][Ll][Aa][Uu]|[Bb][Ll][Aa][Uu][Ee]|[Aa][Zz][Uu][Ll]|[Bb][Ll][Ee][Uu]|[Bb][Ll][Ee][Uu][Ee]|[Gg][Rr][Ee][Ee][Nn]|[Gg][Rr](?:[\xDC\
            \xFC]|[Uu]\\u0308?)[Nn]|[Gg][Rr](?:[\xDC\xFC]|[Uu]\\u0308?)[Nn][Ee]|[Gg][Rr][Uu][Ee][Nn]|[Gg][Rr][Uu][Ee][Nn][Ee]|[Vv][Ee][Rr][Dd][Ee]|[Vv][Ee][Rr][Tt]|[Vv][Ee][Rr][Tt][Ee]|[Yy][Ee][Ll][Ll][Oo][Ww]|[Gg][Ee][Ll][Bb]|[Gg][Ee][Ll][Bb][Ee]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Oo]|[Aa][Mm][Aa][Rr][Ii][Ll][Ll][Aa]|[Jj][Aa][Uu][Nn][Ee])|(?:[Hh][Ee][Aa][Rr][Tt][Ss]|[Hh][Ee][Rr][Zz]|[Cc][Oo][Rr][Aa][Zz][Oo][Nn][Ee][Ss]|[Cc][\u0152\
            \u0153][Uu][Rr]|[Cc][Oo][Ee][Uu][Rr]|[Ss][Pp][Aa][Dd][Ee][Ss]|[Pp][Ii][Kk]|[Pp][Ii][Cc][Aa][Ss]|[Pp][Ii][Qq][Uu][Ee]|[Cc][Ll][Uu][Bb][Ss]|[Kk][Rr][Ee][Uu][Zz]|[Tt][Rr](?:[\xC9\
            \xE9]|[Ee]\\u0301?)[Bb][Oo][Ll][Ee][Ss]|[Tt][Rr](?:[\xC8\xE8]|[Ee]\\u0300?)[Ff][Ll][Ee]|[Dd][Ii][Aa][Mm][Oo][Nn][Dd][Ss]|[Kk][Aa][Rr][Oo]|[Dd][Ii][Aa][Mm][Aa][Nn][Tt][Ee][Ss]|[Cc][Aa][Rr][Rr][Ee][Aa][Uu])(?:-|[\
            \ \\t\\r\\n\\u00a0\\u202f]+)(?:2|3|4|5|6|7|8|9|10|[Aa]|[Aa][Cc][Ee]|[Aa][Ss][Ss]|[Aa][Ss]|[Jj]|[Jj][Aa][Cc][Kk]|[Bb][Uu][Bb][Ee]|[Jj][Oo][Tt][Aa]|[Vv][Aa][Ll][Ee][Tt]|[Qq]|[Qq][Uu][Ee][Ee][Nn]|[Dd][Aa][Mm][Ee]|[Rr][Ee][Ii][Nn][Aa]|[Kk]|[Kk][Ii][Nn][Gg]|[Kk](?:[\xD6\
            \xF6]|[Oo]\\u0308?)[Nn][Ii][Gg]|[Kk][Oo][Ee][Nn][Ii][Gg]|[Rr][Ee][Yy]|[Rr][Oo][Ii])|(?:2|3|4|5|6|7|8|9|10|[Aa]|[Aa][Cc][Ee]|[Aa][Ss][Ss]|[Aa][Ss]|[Jj]|[Jj][Aa][Cc][Kk]|[Bb][Uu][Bb][Ee]|[Jj][Oo][Tt][Aa]|[Vv][Aa][Ll][Ee][Tt]|[Qq]|[Qq][Uu][Ee][Ee][Nn]|[Dd][Aa][Mm][Ee]|[Rr][Ee][Ii][Nn][Aa]|[Kk]|[Kk][Ii][Nn][Gg]|[Kk](?:[\xD6\
            \xF6]|[Oo]\\u0308?)[Nn][Ii][Gg]|[Kk][Oo][Ee][Nn][Ii][Gg]|[Rr][Ee][Yy]|[Rr][Oo][Ii])(?:-|[\
            \ \\t\\r\\n\\u00a0\\u202f]+)(?:(?:[Oo][Ff]|[Dd][Ee])(?:-|[ \\t\\r\\n\\u00a0\\u202f]+))?(?:[Hh][Ee][Aa][Rr][Tt][Ss]|[Hh][Ee][Rr][Zz]|[Cc][Oo][Rr][Aa][Zz][Oo][Nn][Ee][Ss]|[Cc][\u0152\
            \u0153][Uu][Rr]|[Cc][Oo][Ee][Uu][Rr]|[Ss][Pp][Aa][Dd][Ee][Ss]|[Pp][Ii][Kk]|[Pp][Ii][Cc][Aa][Ss]|[Pp][Ii][Qq][Uu][Ee]|[Cc][Ll][Uu][Bb][Ss]|[Kk][Rr][Ee][Uu][Zz]|[Tt][Rr](?:[\xC9\
            \xE9]|[Ee]\\u0301?)[Bb][Oo][Ll][Ee][Ss]|[Tt][Rr](?:[\xC8\xE8]|[Ee]\\u0300?)[Ff][Ll][Ee]|[Dd][Ii][Aa][Mm][Oo][Nn][Dd][Ss]|[Kk][Aa][Rr][Oo]|[Dd][Ii][Aa][Mm][Aa][Nn][Tt][Ee][Ss]|[Cc][Aa][Rr][Rr][Ee][Aa][Uu])|(?:[Ww][Ii][Ll][Dd]|[Ww][Ii][Ll][Dd](?:-|[\
            \ \\t\\r\\n\\u00a0\\u202f]+)[Cc][Aa][Rr][Dd]|[Ww][Ii][Ll][Dd][Cc][Aa][Rr][Dd]|[Cc][Oo][Mm][Oo][Dd](?:[\xCD\
            \xED]|[Ii]\\u0301?)[Nn]|[Kk][Ii][Nn][Gg]|[Kk](?:[\xD6\xF6]|[Oo]\\u0308?)[Nn][Ii][Gg]|[Kk][Oo][Ee][Nn][Ii][Gg]|[Rr][Ee][Yy]|[Rr][Oo][Ii]|[Ss][Kk][Ii][Pp]|[Ss][Kk][Ii][Pp](?:-|[\
            \ \\t\\r\\n\\u00a0\\u202f]+)[Cc][Aa][Rr][Dd]|[Aa][Uu][Ss][Ss][Ee][Tt][Zz][Ee][Nn]|[Aa][Uu][Ss][Ss][Ee][Tt][Zz][Ee][Rr]|[Aa][Uu][Ss][Ss][Ee][Tt][Zz][Kk][Aa][Rr][Tt][Ee]|[Ss][Aa][Ll][Tt][Oo]|[Ss][Aa][Ll][Tt][Aa][Rr]|[Pp][Aa][Ss][Ss][Ee]|[Pp][Aa][Ss][Ss][Ee](?:-|[\
            \ \\t\\r\\n\\u00a0\\u202f]+)[Tt][Oo][Uu][Rr]|[Pp][Aa][Ss][Ss][Ee](?:-|[ \\t\\r\\n\\u00a0\\\
            u202f]+)[Tt][Oo][Nn](?:-|[ \\t\\r\\n\\u00a0\\u202f]+)[Tt][Oo][Uu][Rr]|[Jj](?:[\xD3\xF3]|[Oo]\\\
            u0301?)[Kk][Ee][Rr]))[ \\t\\r\\n\\u00a0\\u202f]*$"
        groups:
          description: A lay-down without them is arranged as `solve` would do it.
          type: [array, 'null']
          maxItems: 16
          items: {$ref: '#/components/schemas/CardGroup'}
        phase:
          description: The phase declared or laid down.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        meld:
          description: The id of the meld to hit on or swap with.
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        end:
          description: The end of the run to hit on.
          type: [string, 'null']
          enum: [low, high, null]
        target:
          description: The seat to skip.
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        seat:
          description: The seat that resigns.
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        text:
          description: 'With `lang`: a label for a move that is offered. Ignored in requests.'
          type: [string, 'null']
          maxLength: 1000
      required: [type]
      if:
        properties:
          type: {const: lay_down}
      then:
        properties:
          card: {type: 'null'}
          source: {type: 'null'}
          meld: {type: 'null'}
          end: {type: 'null'}
          target: {type: 'null'}
          seat: {type: 'null'}
      else:
        if:
          properties:
            type: {const: hit}
        then:
          required: [card, meld]
          properties:
            card:
              not: {type: 'null'}
            meld:
              not: {type: 'null'}
            source: {type: 'null'}
            target: {type: 'null'}
            phase: {type: 'null'}
            groups: {maxItems: 0}
            seat: {type: 'null'}
        else:
          if:
            properties:
              type: {const: swap}
          then:
            required: [card, meld]
            properties:
              card:
                not: {type: 'null'}
              meld:
                not: {type: 'null'}
              source: {type: 'null'}
              end: {type: 'null'}
              target: {type: 'null'}
              phase: {type: 'null'}
              groups: {maxItems: 0}
              seat: {type: 'null'}
          else:
            if:
              properties:
                type: {const: meld}
            then:
              required: [groups]
              properties:
                groups:
                  not: {maxItems: 0}
                card: {type: 'null'}
                source: {type: 'null'}
                meld: {type: 'null'}
                end: {type: 'null'}
                target: {type: 'null'}
                phase: {type: 'null'}
                seat: {type: 'null'}
            else:
              if:
                properties:
                  type: {const: discard}
              then:
                required: [card]
                properties:
                  card:
                    not: {type: 'null'}
                  source: {type: 'null'}
                  meld: {type: 'null'}
                  end: {type: 'null'}
                  phase: {type: 'null'}
                  groups: {maxItems: 0}
                  seat: {type: 'null'}
              else:
                if:
                  properties:
                    type: {const: declare}
                then:
                  required: [phase]
                  properties:
                    phase:
                      not: {type: 'null'}
                    card: {type: 'null'}
                    source: {type: 'null'}
                    meld: {type: 'null'}
                    end: {type: 'null'}
                    target: {type: 'null'}
                    groups: {maxItems: 0}
                    seat: {type: 'null'}
                else:
                  if:
                    properties:
                      type: {const: save}
                  then:
                    required: [card]
                    properties:
                      card:
                        not: {type: 'null'}
                      source: {type: 'null'}
                      meld: {type: 'null'}
                      end: {type: 'null'}
                      target: {type: 'null'}
                      phase: {type: 'null'}
                      groups: {maxItems: 0}
                      seat: {type: 'null'}
                  else:
                    if:
                      properties:
                        type: {const: resign}
                    then:
                      required: [seat]
                      properties:
                        seat:
                          not: {type: 'null'}
                        card: {type: 'null'}
                        source: {type: 'null'}
                        meld: {type: 'null'}
                        end: {type: 'null'}
                        target: {type: 'null'}
                        phase: {type: 'null'}
                        groups: {maxItems: 0}
                    else:
                      if:
                        properties:
                          type: {const: end}
                      then:
                        properties:
                          card: {type: 'null'}
                          source: {type: 'null'}
                          meld: {type: 'null'}
                          end: {type: 'null'}
                          target: {type: 'null'}
                          phase: {type: 'null'}
                          groups: {maxItems: 0}
                          seat: {type: 'null'}
                      else:
                        if:
                          properties:
                            source: {const: saved}
                        then:
                          required: [source, card]
                          properties:
                            source:
                              not: {type: 'null'}
                            card:
                              not: {type: 'null'}
                            meld: {type: 'null'}
                            end: {type: 'null'}
                            target: {type: 'null'}
                            phase: {type: 'null'}
                            groups: {maxItems: 0}
                            seat: {type: 'null'}
                        else:
                          required: [source]
                          properties:
                            source:
                              not: {type: 'null'}
                            card: {type: 'null'}
                            meld: {type: 'null'}
                            end: {type: 'null'}
                            target: {type: 'null'}
                            phase: {type: 'null'}
                            groups: {maxItems: 0}
                            seat: {type: 'null'}
    EventPrivate:
      description: The part of an event that only its seat may know. Drop it, and the event is public.
      type: object
      properties:
        card: {$ref: '#/components/schemas/Card'}
        cards:
          description: The cards received.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        move: {$ref: '#/components/schemas/Move'}
        text: {description: 'With `lang`: the event''s sentence for its own seat, which names these cards.',
          type: string}
    HandLeft:
      description: The cards that a player held when the round ended.
      type: object
      properties:
        seat: {description: The player., type: integer, minimum: 0, maximum: 2147483647}
        cards:
          description: Empty for a player who went out.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
      required: [cards, seat]
    Event:
      description: |-
        Something that happened. Each move is in just one event, as `move` or `private.move`. At a table, `resigned` and `game_ended` leave theirs out.

        - `dealt`: `round`, `dealer`, the `card` turned up, and any that were `buried` before it
        - `received`: `seat`, `count`, `private.cards`
        - `declared`: `seat`, `phase`
        - `drew`: `seat`, `source`, and `card` (from the discard pile) or `private.card`
        - `laid_down`: `seat`, `phase`, `melds`
        - `hit`: `seat`, `card`, `melds`, and `end` on a run
        - `swapped`: `seat`, the `card` that took a Wild's place, `melds`
        - `melded`: `seat`, the further `melds`
        - `discarded`: `seat`, `card`, and `target` for a Skip that has effect
        - `saved`: `seat`, `private.card`
        - `skipped`: the `seat` whose turn has just been passed over
        - `reshuffled`: the `count` of the new deck
        - `round_ended`: `round`, `results`, `hands`, `went_out`, `tie_break`
        - `resigned`: the `seat` that has given up
        - `game_ended`: `winners`, of whom a game that ended early may have none
        - `timed_out`: at a table, the `seat` whose turn a bot now finishes
        - `left`: at a table, the `seat` that a bot plays from now on
        - `returned`: at a table, the `seat` that its person plays again
        - `clock_reset`: at a table, the `seat` whose deadline was set anew, since nobody could keep it
        - `joined`: at a room's table, the `seat` that `name` has taken over from `former_name`
        - `vacated`: at a room's table, the `seat` of `name`, who has left the room
        - `removed`: at a room's table, the `seat` of `name`, who was removed from the room
        - `paused`: at a room's table, the `seat` whose turn now has no deadline
        - `resumed`: at a room's table, the `seat` whose turn it is after a pause
      type: object
      properties:
        seq: {description: 'Counts the game''s events, from 1.', type: integer, minimum: 1, maximum: 2147483647}
        type: {description: 'See above. New types may appear: pass over those.', type: string}
        text: {description: 'With `lang`: a sentence that anyone may read. It holds names: show it as
            text.', type: string}
        seat: {description: Whom it concerns., type: integer, minimum: 0, maximum: 2147483647}
        move: {$ref: '#/components/schemas/Move'}
        private: {$ref: '#/components/schemas/EventPrivate'}
        card: {$ref: '#/components/schemas/Card'}
        source:
          description: The pile drawn from.
          type: string
          enum: [deck, discard, saved]
        target: {description: The seat that will lose a turn., type: integer, minimum: 0, maximum: 2147483647}
        phase: {description: The phase declared or laid down., type: integer, minimum: 1, maximum: 2147483647}
        melds:
          description: The melds laid or changed, as they now are.
          type: array
          items: {$ref: '#/components/schemas/Meld'}
        end:
          description: The end at which a run grew.
          type: string
          enum: [low, high]
        round: {description: The round dealt or ended., type: integer, minimum: 1, maximum: 2147483647}
        dealer: {description: Who dealt., type: integer, minimum: 0, maximum: 2147483647}
        count: {description: A number of cards., type: integer, minimum: 0, maximum: 2147483647}
        results:
          description: The round's results.
          type: array
          items: {$ref: '#/components/schemas/RoundResult'}
        hands:
          description: The hands left.
          type: array
          items: {$ref: '#/components/schemas/HandLeft'}
        went_out: {description: Who went out first., type: integer, minimum: 0, maximum: 2147483647}
        tie_break: {description: True if the round was a tie-break., type: boolean}
        winners:
          description: Several if the win is shared.
          type: array
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
        buried:
          description: 'Under `turned_up: numbered`: the cards that went under the deck, in order.'
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        name: {description: 'Who has taken over the seat, or gone from it.', type: string}
        former_name: {description: 'Whose seat it was, in the events before this one.', type: string}
      required: [seq, type]
    Game:
      description: The game, once a person is to move or it is over.
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        events:
          description: What happened, in order.
          type: array
          items: {$ref: '#/components/schemas/Event'}
        legal_moves:
          description: 'Every legal move but `resign` and `end`, ready to send, with one lay-down for
            each phase that can be laid. The order: declarations; draws (deck, discard, saved); lay-downs;
            hits by meld, then card, low end first; swaps likewise; the smallest further melds, one for
            each set and run; discards by card, then target; saves. Phases follow the sequence, and cards
            go red, blue, green, yellow (each 1 to 12), Wild, Skip. With a view it is empty unless the
            viewer is to move.'
          type: array
          items: {$ref: '#/components/schemas/Move'}
      required: [events, legal_moves, state]
    GameMovesRequest:
      description: Moves to make in a game.
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        moves:
          description: In order, all or none.
          type: array
          maxItems: 5000
          items: {$ref: '#/components/schemas/Move'}
        seat:
          description: If given, every move must be this seat's.
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
      required: [moves, state]
      additionalProperties: false
      dependentSchemas:
        state:
          properties:
            state:
              propertyNames:
                enum: [format, status, round, dealer, turn, melds, discard_pile, rounds, winners, tie_break,
                  went_out, turns_played, reshuffles, moves_made, seq, ended_early, rules, seed, players,
                  draw_pile]
              properties:
                turn:
                  propertyNames:
                    enum: [seat, step, just_laid]
                melds:
                  items:
                    propertyNames:
                      enum: [number, start, color, parity, cards, kind, id, seat]
                rounds:
                  items:
                    propertyNames:
                      enum: [results, went_out, tie_break]
                    properties:
                      results:
                        items:
                          propertyNames:
                            enum: [seat, laid_down, points, phase]
                rules:
                  propertyNames:
                    enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                      must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                      max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties,
                      final_tie]
                  type: object
                  properties:
                    phases:
                      items:
                        propertyNames:
                          enum: [groups, number, text]
                        properties:
                          groups:
                            items:
                              propertyNames:
                                enum: [kind, size]
                    deck:
                      propertyNames:
                        enum: [copies, wilds, skips]
                    points:
                      propertyNames:
                        enum: [low, high, skip, wild]
                players:
                  items:
                    propertyNames:
                      enum: [name, bot, phase, completed, score, picked_up, laid_down, skip_pending, skip_immune,
                        skip_played, save_used, resigned, resigned_order, hand, saved]
        moves:
          properties:
            moves:
              items:
                propertyNames:
                  enum: [type, source, card, groups, phase, meld, end, target, seat, text]
                properties:
                  groups:
                    items:
                      propertyNames:
                        enum: [number, start, color, parity, cards, kind, id, seat]
    GameViewRequest:
      description: A game to look at.
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        seat:
          description: 'The viewer. Default: a spectator.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
      required: [state]
      additionalProperties: false
      dependentSchemas:
        state:
          properties:
            state:
              propertyNames:
                enum: [format, status, round, dealer, turn, melds, discard_pile, rounds, winners, tie_break,
                  went_out, turns_played, reshuffles, moves_made, seq, ended_early, rules, seed, players,
                  draw_pile]
              properties:
                turn:
                  propertyNames:
                    enum: [seat, step, just_laid]
                melds:
                  items:
                    propertyNames:
                      enum: [number, start, color, parity, cards, kind, id, seat]
                rounds:
                  items:
                    propertyNames:
                      enum: [results, went_out, tie_break]
                    properties:
                      results:
                        items:
                          propertyNames:
                            enum: [seat, laid_down, points, phase]
                rules:
                  propertyNames:
                    enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                      must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                      max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties,
                      final_tie]
                  type: object
                  properties:
                    phases:
                      items:
                        propertyNames:
                          enum: [groups, number, text]
                        properties:
                          groups:
                            items:
                              propertyNames:
                                enum: [kind, size]
                    deck:
                      propertyNames:
                        enum: [copies, wilds, skips]
                    points:
                      propertyNames:
                        enum: [low, high, skip, wild]
                players:
                  items:
                    propertyNames:
                      enum: [name, bot, phase, completed, score, picked_up, laid_down, skip_pending, skip_immune,
                        skip_played, save_used, resigned, resigned_order, hand, saved]
    PublicPlayer:
      description: A player, without their cards.
      type: object
      properties:
        name: {description: Any text. Show it as text., type: string, maxLength: 48}
        bot:
          description: The level of the bot in this seat. Absent for a person.
          type: string
          enum: [easy, normal, expert, master]
        phase: {description: 'The phase of this round, once it is known.', type: integer, minimum: 1,
          maximum: 2147483647}
        completed:
          description: In the order of completion.
          type: array
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        score: {description: The total so far., type: integer, minimum: 0, maximum: 2147483647}
        picked_up:
          description: Cards taken from the discard pile this round, and not yet seen to leave.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        laid_down: {description: Whether the player has laid down this round., type: boolean}
        skip_pending: {description: True if the player will lose their next turn., type: boolean}
        skip_immune: {description: True if `skip_limit` keeps the player from being skipped now., type: boolean}
        skip_played: {description: True if the player has discarded a Skip this round., type: boolean}
        save_used: {description: True if the player has saved a card this round., type: boolean}
        resigned: {description: True if the player has given up the game., type: boolean}
        resigned_order: {description: 'With `resigned`: 1 for the first player who did, 2 for the next,
            and so on.', type: integer, minimum: 0, maximum: 2147483647}
        hand_count: {description: Cards in hand., type: integer, minimum: 0, maximum: 2147483647}
        saved_count: {description: Cards in the save pile., type: integer, minimum: 0, maximum: 2147483647}
        rank: {description: 'Once the game is over: 1 is the best, and equal players share a rank.', type: integer,
          minimum: 1, maximum: 2147483647}
        away: {description: 'At a table: true while the person has left, and the bot in `bot` plays for
            them.', type: boolean}
        awaits_deal: {description: 'At a table: true for a seat that was taken over, until the next deal.',
          type: boolean}
        vacant: {description: 'At a room''s table: true with `away` if the seat''s member has gone for
            good.', type: boolean}
      required: [completed, hand_count, laid_down, name, picked_up, saved_count, score]
    SeatView:
      description: A game as one seat, or a spectator, may see it.
      type: object
      properties:
        format: {description: 'The version of this shape and of the shuffle: 1.', type: integer, minimum: 1,
          maximum: 2147483647}
        status:
          description: '`over` once it is won, or has ended early.'
          type: string
          enum: [playing, over]
        round: {description: 'The round under way, or the last one.', type: integer, minimum: 1, maximum: 2147483647}
        dealer: {description: Who dealt this round., type: integer, minimum: 0, maximum: 2147483647}
        turn: {$ref: '#/components/schemas/Turn'}
        melds:
          description: By id.
          type: array
          maxItems: 60
          items: {$ref: '#/components/schemas/Meld'}
        discard_pile:
          description: Top card first.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        rounds:
          description: The finished rounds.
          type: array
          maxItems: 200
          items: {$ref: '#/components/schemas/Round'}
        winners:
          description: Empty until the game is over, or if it ended with no round finished.
          type: array
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
        tie_break:
          description: 'In a tie-break: the seats that play it.'
          type: array
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
        went_out: {description: 'During final turns, or at the end: who went out first.', type: integer,
          minimum: 0, maximum: 2147483647}
        turns_played: {description: 'Turns played in this round, for `max_turns`.', type: integer, minimum: 0,
          maximum: 2147483647}
        reshuffles: {description: How often this round's discards have become the deck., type: integer,
          minimum: 0, maximum: 2147483647}
        moves_made: {description: Moves made in the whole game., type: integer, minimum: 0, maximum: 2147483647}
        seq: {description: The `seq` of the latest event., type: integer, minimum: 0, maximum: 2147483647}
        ended_early: {description: True if `end` or a resignation stopped the game. Its last round does
            not count., type: boolean}
        rules: {$ref: '#/components/schemas/Rules'}
        players:
          description: The players, from seat 0.
          type: array
          minItems: 2
          maxItems: 10
          items: {$ref: '#/components/schemas/PublicPlayer'}
        draw_count: {description: Cards in the deck., type: integer, minimum: 0, maximum: 2147483647}
        seat: {description: The viewer. Absent for a spectator., type: integer, minimum: 0, maximum: 2147483647}
        hand:
          description: The viewer's hand.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        saved:
          description: The viewer's save pile.
          type: array
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        table_id: {description: 'At a table: its name, which never changes.', type: string}
        guarded: {description: 'At a table: false if an old token can be played again.', type: boolean}
        service_keyed_seats:
          description: 'At a table: the seats whose keys the service made, and so the table''s creator
            has seen.'
          type: array
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
        last_move_mark: {description: 'At a table: a mark of the viewer''s last move. If it differs from
            the one that the answer to that move gave, this token does not descend from that move.', type: string}
        turn_seconds: {description: 'At a table with deadlines: the time for each turn.', type: integer,
          minimum: 1, maximum: 2147483647}
        away_after: {description: 'At a table: a seat whose turns time out so often in a row has left.',
          type: integer, minimum: 1, maximum: 2147483647}
        auto_timeout: {description: 'At a table: true if the service itself calls the timeouts.', type: boolean}
        when_away: {description: 'At a table: `resign` if leaving is a resignation. Otherwise absent.',
          type: string}
        assist: {description: 'At a table: false if it gives no hints or analysis. Otherwise absent.',
          type: boolean}
        reference: {description: 'At a table: the app''s own name for the game.', type: string}
        arranged: {description: 'At a table: true if a backend chose its seed or its cards.', type: boolean}
        paused: {description: 'At a room''s table: true while the host has stopped the clock.', type: boolean}
        seated_since: {description: 'For a viewer who took the seat over: the `seq` of their first deal.',
          type: integer, minimum: 1, maximum: 2147483647}
        deadline: {description: When any seat may have a bot finish this turn., type: string, format: date-time}
        expires_at: {description: When the guard forgets it. Any request with a seat's or member's key
            prolongs it., type: string, format: date-time}
        seed_hash: {description: 'At a guarded table: the hex SHA-256 of the seed''s text. See `seed`.',
          type: string}
        seed: {description: 'At a guarded table whose game is over: the seed, to check the deals by. At
            an `arranged` table, only a backend gets it and its hash.', type: string}
      required: [dealer, discard_pile, draw_count, format, melds, moves_made, players, reshuffles, round,
        rounds, rules, seq, status, turns_played, winners]
    GameView:
      description: What the viewer may see and do.
      type: object
      properties:
        view: {$ref: '#/components/schemas/SeatView'}
        legal_moves:
          description: 'Every legal move but `resign` and `end`, ready to send, with one lay-down for
            each phase that can be laid. The order: declarations; draws (deck, discard, saved); lay-downs;
            hits by meld, then card, low end first; swaps likewise; the smallest further melds, one for
            each set and run; discards by card, then target; saves. Phases follow the sequence, and cards
            go red, blue, green, yellow (each 1 to 12), Wild, Skip. With a view it is empty unless the
            viewer is to move.'
          type: array
          items: {$ref: '#/components/schemas/Move'}
      required: [legal_moves, view]
    GameHintRequest:
      description: A game in which to advise the seat to move.
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        level:
          description: The bot that gives the advice. Default `master`.
          type: [string, 'null']
          enum: [easy, normal, expert, master, null]
      required: [state]
      additionalProperties: false
      dependentSchemas:
        state:
          properties:
            state:
              propertyNames:
                enum: [format, status, round, dealer, turn, melds, discard_pile, rounds, winners, tie_break,
                  went_out, turns_played, reshuffles, moves_made, seq, ended_early, rules, seed, players,
                  draw_pile]
              properties:
                turn:
                  propertyNames:
                    enum: [seat, step, just_laid]
                melds:
                  items:
                    propertyNames:
                      enum: [number, start, color, parity, cards, kind, id, seat]
                rounds:
                  items:
                    propertyNames:
                      enum: [results, went_out, tie_break]
                    properties:
                      results:
                        items:
                          propertyNames:
                            enum: [seat, laid_down, points, phase]
                rules:
                  propertyNames:
                    enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                      must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                      max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties,
                      final_tie]
                  type: object
                  properties:
                    phases:
                      items:
                        propertyNames:
                          enum: [groups, number, text]
                        properties:
                          groups:
                            items:
                              propertyNames:
                                enum: [kind, size]
                    deck:
                      propertyNames:
                        enum: [copies, wilds, skips]
                    points:
                      propertyNames:
                        enum: [low, high, skip, wild]
                players:
                  items:
                    propertyNames:
                      enum: [name, bot, phase, completed, score, picked_up, laid_down, skip_pending, skip_immune,
                        skip_played, save_used, resigned, resigned_order, hand, saved]
    Hint:
      description: A move, with its reason. It depends only on what the seat to move can see.
      type: object
      properties:
        move: {$ref: '#/components/schemas/Move'}
        code: {description: 'A stable name for the reason, to translate. New ones may appear.', type: string}
        reason: {description: A sentence for the player., type: string}
        values: {description: 'The facts of the sentence (cards, counts, seats), so that an app can write
            its own. Each is text or a whole number, and is the same in every language.', type: object,
          additionalProperties: true}
        level: {description: The bot that advised. Analysis and review agree with `master`., type: string}
        odds: {$ref: '#/components/schemas/DrawChance'}
      required: [code, level, move, reason]
    GameAnalysisRequest:
      description: A game to analyze, as one seat sees it.
      type: object
      properties:
        state: {$ref: '#/components/schemas/GameState'}
        seat:
          description: 'Default: the seat to move.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
      required: [state]
      additionalProperties: false
      dependentSchemas:
        state:
          properties:
            state:
              propertyNames:
                enum: [format, status, round, dealer, turn, melds, discard_pile, rounds, winners, tie_break,
                  went_out, turns_played, reshuffles, moves_made, seq, ended_early, rules, seed, players,
                  draw_pile]
              properties:
                turn:
                  propertyNames:
                    enum: [seat, step, just_laid]
                melds:
                  items:
                    propertyNames:
                      enum: [number, start, color, parity, cards, kind, id, seat]
                rounds:
                  items:
                    propertyNames:
                      enum: [results, went_out, tie_break]
                    properties:
                      results:
                        items:
                          propertyNames:
                            enum: [seat, laid_down, points, phase]
                rules:
                  propertyNames:
                    enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                      must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                      max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties,
                      final_tie]
                  type: object
                  properties:
                    phases:
                      items:
                        propertyNames:
                          enum: [groups, number, text]
                        properties:
                          groups:
                            items:
                              propertyNames:
                                enum: [kind, size]
                    deck:
                      propertyNames:
                        enum: [copies, wilds, skips]
                    points:
                      propertyNames:
                        enum: [low, high, skip, wild]
                players:
                  items:
                    propertyNames:
                      enum: [name, bot, phase, completed, score, picked_up, laid_down, skip_pending, skip_immune,
                        skip_played, save_used, resigned, resigned_order, hand, saved]
    RatedMove:
      description: A move, rated as if the rest of the turn were played well.
      type: object
      properties:
        move: {$ref: '#/components/schemas/Move'}
        loss: {description: 'What the move gives up against the best, in the `unit`.', type: number, format: double,
          minimum: 0}
      required: [loss, move]
    Analysis:
      description: What one seat can work out from its view.
      type: object
      properties:
        method: {description: 'How the chances were found: `learned`, or `sampled` among more than six
            players. New ones may appear.', type: string}
        lays_down: {description: The seat's chance to have laid down when this round ends., type: number,
          format: double, minimum: 0, maximum: 1}
        goes_out: {description: The seat's chance to go out in this round., type: number, format: double,
          minimum: 0, maximum: 1}
        wins:
          description: Each seat's chance of the game. They add up to 1.
          type: array
          items: {type: number, format: double, minimum: 0, maximum: 1}
        moves:
          description: 'Only when the seat is to move: the hint''s move, then each other legal one, best
            first.'
          type: array
          items: {$ref: '#/components/schemas/RatedMove'}
        unit: {description: 'What a `loss` counts. `game`: the chance of the game, if this round can decide
            it. Otherwise `phase`: a phase of lead.', type: string}
      required: [goes_out, lays_down, method, wins]
    TableAnalysisRequest:
      description: A table to analyze, as the caller's seat sees it.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
      required: [token]
      additionalProperties: false
    RecordedSeat:
      description: A player of a recorded game, and how they started.
      type: object
      properties:
        name:
          description: 'Any text. Show it as text. Default: "Player 1" for seat 0, and so on.'
          type: [string, 'null']
          maxLength: 48
        bot:
          description: The level of the bot in this seat. Absent for a person.
          type: [string, 'null']
          enum: [easy, normal, expert, master, null]
        hand:
          description: The first hand. A short one is filled up, but with `turn` it is the whole hand.
          type: [array, 'null']
          maxItems: 13
          items: {$ref: '#/components/schemas/Card'}
        phase:
          description: Under fixed order, earlier phases count as completed. Under declared order, this
            is the player's first declaration.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        completed:
          description: Phases that count as completed.
          type: [array, 'null']
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        score:
          description: The points to start with.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
        melds:
          description: 'With `turn`: what the player has laid, their phase first, with any hits. Meld
            ids count through the seats. Where the order of phases is not fixed, `phase` is needed too.'
          type: [array, 'null']
          maxItems: 16
          items: {$ref: '#/components/schemas/CardGroup'}
        saved:
          description: The save pile, newest first, under rules that have one.
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
    RecordedGame:
      description: How a recorded game was set up. It is a body for `POST /v1/games`.
      type: object
      properties:
        players:
          description: The players, from seat 0.
          type: array
          minItems: 2
          maxItems: 10
          items: {$ref: '#/components/schemas/RecordedSeat'}
        seed: {description: It decides every shuffle., type: string, maxLength: 4096}
        dealer:
          description: 'The seat that deals the first round. Default: the last.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        rules: {$ref: '#/components/schemas/Rules'}
        top_cards:
          description: 'For the first round: the card turned up, then the deck from its top. With `turn`,
            only the deck from its top.'
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        turn: {$ref: '#/components/schemas/Turn'}
        discard_pile:
          description: 'With `turn`: top card first. Default, or if empty: one numbered card.'
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
      required: [players, seed]
    GameRecord:
      description: A whole game. Send `game` to `/v1/games`, then `moves` to `/v1/games/moves`, to replay
        it.
      type: object
      properties:
        game: {$ref: '#/components/schemas/RecordedGame'}
        moves:
          description: Every move of every seat.
          type: array
          maxItems: 20000
          items: {$ref: '#/components/schemas/Move'}
        by_bot:
          description: The indexes of the moves that a bot made.
          type: [array, 'null']
          maxItems: 20000
          items: {type: integer, minimum: 0, maximum: 2147483647}
      required: [game, moves]
    ReviewRequest:
      description: A game to review, finished or not.
      type: object
      properties:
        record: {$ref: '#/components/schemas/GameRecord'}
        seat:
          description: 'The only seat to review. Default: all.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
      required: [record]
      additionalProperties: false
      dependentSchemas:
        record:
          properties:
            record:
              propertyNames:
                enum: [game, moves, by_bot]
              properties:
                game:
                  propertyNames:
                    enum: [players, seed, dealer, rules, top_cards, turn, discard_pile]
                  properties:
                    players:
                      items:
                        propertyNames:
                          enum: [name, bot, hand, phase, completed, score, melds, saved]
                        properties:
                          melds:
                            items:
                              propertyNames:
                                enum: [number, start, color, parity, cards, kind, id, seat]
                    rules:
                      propertyNames:
                        enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit,
                          hit_on_lay_down_turn, must_discard, final_turns, save_limit, hand_size, max_players,
                          deck, points, max_turns, max_rounds, notation, skip_target, turned_up, wild_swap,
                          extra_melds, share_ties, final_tie]
                      properties:
                        phases:
                          items:
                            propertyNames:
                              enum: [groups, number, text]
                            properties:
                              groups:
                                items:
                                  propertyNames:
                                    enum: [kind, size]
                        deck:
                          propertyNames:
                            enum: [copies, wilds, skips]
                        points:
                          propertyNames:
                            enum: [low, high, skip, wild]
                    turn:
                      propertyNames:
                        enum: [seat, step, just_laid]
                moves:
                  items:
                    propertyNames:
                      enum: [type, source, card, groups, phase, meld, end, target, seat, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [number, start, color, parity, cards, kind, id, seat]
    ReviewedTurn:
      description: One turn or declaration, judged on what its seat could see.
      type: object
      properties:
        move_index: {description: The place of the turn's first move in the record., type: integer, minimum: 0,
          maximum: 2147483647}
        round: {description: Counted from 1., type: integer, minimum: 1, maximum: 2147483647}
        seat: {description: Whose turn it was., type: integer, minimum: 0, maximum: 2147483647}
        wins: {description: The seat's chance of the game before the turn., type: number, format: double,
          minimum: 0, maximum: 1}
        loss: {description: 'What the turn gave up against the best, in the `unit`.', type: number, format: double,
          minimum: 0}
        unit: {description: 'What a `loss` counts. `game`: the chance of the game, if this round can decide
            it. Otherwise `phase`: a phase of lead.', type: string}
        grade: {description: '`mistake` from a loss of 0.15 of a phase or 0.075 of the game, `blunder`
            from a loss of 0.4 of a phase or 0.2 of the game. A smaller loss may be noise, unless it missed
            a way out.', type: string}
        best:
          description: 'With a grade: better moves, from `move_index` on. They stop at a draw from the
            deck that was not made.'
          type: array
          items: {$ref: '#/components/schemas/Move'}
        code: {description: 'With a grade: `missed_way_out`, or as in a hint for the first move of `best`
            that was not played.', type: string}
        reason: {description: 'With a grade: a sentence for the player.', type: string}
        values: {description: 'The facts of the sentence (cards, counts, seats), so that an app can write
            its own. Each is text or a whole number, and is the same in every language.', type: object,
          additionalProperties: true}
      required: [loss, move_index, round, seat, unit, wins]
    ReviewedPlayer:
      description: One seat's turns, summed up.
      type: object
      properties:
        seat: {description: The player's seat., type: integer, minimum: 0, maximum: 2147483647}
        loss: {description: 'What all the seat''s turns gave up, whatever their units.', type: number,
          format: double, minimum: 0}
        mistakes: {description: Turns with the grade `mistake`., type: integer, minimum: 0, maximum: 2147483647}
        blunders: {description: Turns with the grade `blunder`., type: integer, minimum: 0, maximum: 2147483647}
      required: [blunders, loss, mistakes, seat]
    Review:
      description: A game, turn by turn.
      type: object
      properties:
        turns:
          description: In the order of play.
          type: array
          items: {$ref: '#/components/schemas/ReviewedTurn'}
        players:
          description: By seat.
          type: array
          items: {$ref: '#/components/schemas/ReviewedPlayer'}
      required: [players, turns]
    TableStatusRequest:
      description: Tables to ask about.
      type: object
      properties:
        tokens:
          description: Any token of each.
          type: array
          maxItems: 100
          items: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
      required: [tokens]
      additionalProperties: false
    PlayerStatus:
      description: How a player stands.
      type: object
      properties:
        name: {description: Any text. Show it as text., type: string, maxLength: 48}
        completed:
          description: In the order of completion.
          type: array
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        score: {description: The total so far., type: integer, minimum: 0, maximum: 2147483647}
        bot:
          description: The level of the bot that plays the seat, for good or as a stand-in.
          type: string
          enum: [easy, normal, expert, master]
        away: {description: True while the person has left the seat to a bot., type: boolean}
        resigned: {description: True if the player has given up., type: boolean}
        bot_moves: {description: The moves that bots have made for this seat., type: integer, minimum: 0,
          maximum: 2147483647}
        rank: {description: 'Once the game is over: 1 is the best, and equal players share a rank.', type: integer,
          minimum: 1, maximum: 2147483647}
      required: [bot_moves, completed, name, score]
    TableStatus:
      description: The newest public state of a table. In place of a token that failed, it has only `code`.
      type: object
      properties:
        code: {description: 'Why the token failed: one of the error codes.', type: string}
        table_id: {description: 'The table''s name, which never changes.', type: string}
        token: {description: The newest token., type: string}
        reference: {description: The app's own name for the game., type: string}
        status:
          description: '`over` once it is won, or has ended early.'
          type: string
          enum: [playing, over]
        moves_made: {description: 'It grows with each change, so it orders the states of a table.', type: integer,
          minimum: 0, maximum: 2147483647}
        round: {description: 'The round under way, or the last one.', type: integer, minimum: 1, maximum: 2147483647}
        turn: {$ref: '#/components/schemas/Turn'}
        deadline: {description: When this turn runs out., type: string, format: date-time}
        expires_at: {description: When the guard forgets it. Any request with a seat's or member's key
            prolongs it., type: string, format: date-time}
        winners:
          description: Empty until the game is over, or if it ended with no round finished.
          type: array
          maxItems: 10
          items: {type: integer, minimum: 0, maximum: 2147483647}
        ended_early: {description: True if resignations or an `end` stopped the game., type: boolean}
        players:
          description: The players, from seat 0.
          type: array
          items: {$ref: '#/components/schemas/PlayerStatus'}
    TableStatuses:
      description: How the tables stand.
      type: object
      properties:
        tables:
          description: In the order of the tokens.
          type: array
          items: {$ref: '#/components/schemas/TableStatus'}
      required: [tables]
    TableResignRequest:
      description: A game to give up.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
        seat:
          description: 'Who resigns. Default: the caller. Another seat needs a backend key.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
      required: [token]
      additionalProperties: false
    TableUpdate:
      description: The table as the caller sees it.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
        view: {$ref: '#/components/schemas/SeatView'}
        events:
          description: What happened, in order.
          type: array
          items: {$ref: '#/components/schemas/Event'}
        legal_moves:
          description: 'Every legal move but `resign` and `end`, ready to send, with one lay-down for
            each phase that can be laid. The order: declarations; draws (deck, discard, saved); lay-downs;
            hits by meld, then card, low end first; swaps likewise; the smallest further melds, one for
            each set and run; discards by card, then target; saves. Phases follow the sequence, and cards
            go red, blue, green, yellow (each 1 to 12), Wild, Skip. With a view it is empty unless the
            viewer is to move.'
          type: array
          items: {$ref: '#/components/schemas/Move'}
        events_truncated: {description: True if some of the events asked for are no longer in the token.,
          type: boolean}
      required: [events, legal_moves, token, view]
    TableEndRequest:
      description: A game to stop.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
      required: [token]
      additionalProperties: false
    TableSeat:
      description: |-
        A player at a new table. `phase`, `completed` and `score` carry a game over.

        `hand`, `melds` and `saved` need a backend key.
      type: object
      properties:
        name:
          description: 'Any text. Show it as text. Default: "Player 1" for seat 0, and so on.'
          type: [string, 'null']
          maxLength: 48
        bot:
          description: The level of the bot in this seat. Absent for a person.
          type: [string, 'null']
          enum: [easy, normal, expert, master, null]
        hand:
          description: The first hand. A short one is filled up, but with `turn` it is the whole hand.
          type: [array, 'null']
          maxItems: 13
          items: {$ref: '#/components/schemas/Card'}
        phase:
          description: Under fixed order, earlier phases count as completed. Under declared order, this
            is the player's first declaration.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        completed:
          description: Phases that count as completed.
          type: [array, 'null']
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        score:
          description: The points to start with.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
        melds:
          description: 'With `turn`: what the player has laid, their phase first, with any hits. Meld
            ids count through the seats. Where the order of phases is not fixed, `phase` is needed too.'
          type: [array, 'null']
          maxItems: 16
          items: {$ref: '#/components/schemas/CardGroup'}
        saved:
          description: The save pile, newest first, under rules that have one.
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        key_hash:
          description: 'For a player who makes their own key, of 32 characters or more: the hex SHA-256
            of its UTF-8 bytes. The service makes keys for the other people.'
          type: [string, 'null']
          maxLength: 64
          minLength: 64
          pattern: ^[0-9a-fA-F]{64}$
      additionalProperties: false
      dependentSchemas:
        melds:
          properties:
            melds:
              items:
                propertyNames:
                  enum: [number, start, color, parity, cards, kind, id, seat]
    NewTableRequest:
      description: A table to open. At least one player is no bot.
      type: object
      properties:
        players:
          description: The players, from seat 0.
          type: array
          minItems: 2
          maxItems: 10
          items: {$ref: '#/components/schemas/TableSeat'}
        dealer:
          description: 'The seat that deals the first round. Default: the last.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        turn_seconds:
          description: The time for each turn. Needs the guard.
          type: [integer, 'null']
          minimum: 1
          maximum: 2592000
        away_after:
          description: A seat whose turns time out so many times in a row has left. Needs `turn_seconds`.
          type: [integer, 'null']
          minimum: 1
          maximum: 10
        auto_timeout:
          description: True has the service itself call each timeout. Needs `turn_seconds`.
          type: [boolean, 'null']
        when_away:
          description: 'What follows leaving, and `away_after`. Default: `bot`.'
          type: [string, 'null']
          enum: [bot, resign, null]
        assist:
          description: 'Default: true. False refuses hints and analysis, and makes every stand-in `normal`.
            It cannot stop a player who asks elsewhere.'
          type: [boolean, 'null']
        guarded:
          description: 'Default: true. False asks for a table that stores nothing, at which an old token
            can be played again. It has no effect with `turn_seconds` or `reference`, or where `PHASE10_GUARD_URL`
            is set.'
          type: [boolean, 'null']
        rules: {$ref: '#/components/schemas/Rules'}
        reference:
          description: The app's own name for the game, which anyone with a token can read. A table that
            has one sends webhooks.
          type: [string, 'null']
          maxLength: 128
        seed:
          description: The same seed gives the same cards. Make it one that no player can guess.
          type: [string, 'null']
          maxLength: 4096
        top_cards:
          description: 'For the first round: the card turned up, then the deck from its top. With `turn`,
            only the deck from its top.'
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
        turn: {$ref: '#/components/schemas/Turn'}
        discard_pile:
          description: 'With `turn`: top card first. Default, or if empty: one numbered card.'
          type: [array, 'null']
          maxItems: 216
          items: {$ref: '#/components/schemas/Card'}
      required: [players]
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
        turn:
          properties:
            turn:
              propertyNames:
                enum: [seat, step, just_laid]
    SeatKey:
      description: A key that the service made. It is shown this once.
      type: object
      properties:
        seat: {description: Whose it is., type: integer, minimum: 0, maximum: 2147483647}
        key: {description: 'To send as `Authorization: Bearer <key>`.', type: string}
      required: [key, seat]
    NewTable:
      description: The new table, as a spectator sees it.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
        view: {$ref: '#/components/schemas/SeatView'}
        events:
          description: What happened, in order.
          type: array
          items: {$ref: '#/components/schemas/Event'}
        seat_keys:
          description: One for each person who gave no hash.
          type: array
          items: {$ref: '#/components/schemas/SeatKey'}
      required: [events, seat_keys, token, view]
    TableMovesRequest:
      description: Moves to make at a table.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
        moves:
          description: In order, all or none. A draw from the deck, or a move that ends the turn, comes
            last.
          type: array
          minItems: 1
          maxItems: 32
          items: {$ref: '#/components/schemas/Move'}
      required: [moves, token]
      additionalProperties: false
      dependentSchemas:
        moves:
          properties:
            moves:
              items:
                propertyNames:
                  enum: [type, source, card, groups, phase, meld, end, target, seat, text]
                properties:
                  groups:
                    items:
                      propertyNames:
                        enum: [number, start, color, parity, cards, kind, id, seat]
    TableViewRequest:
      description: A table to look at.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
        since:
          description: 'Give the events after this `seq`. Default: after the seat''s last move.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        wait:
          description: 'With `since`: the most seconds to wait for an event after `since`. Needs a guarded
            table.'
          type: [integer, 'null']
          minimum: 1
          maximum: 25
      required: [token]
      if:
        required: [wait]
        properties:
          wait:
            not: {type: 'null'}
      then:
        required: [since]
        properties:
          since:
            not: {type: 'null'}
      additionalProperties: false
    TableHintRequest:
      description: A table at which to advise the caller.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
        level:
          description: The bot that gives the advice. Default `master`.
          type: [string, 'null']
          enum: [easy, normal, expert, master, null]
      required: [token]
      additionalProperties: false
    TableTimeoutRequest:
      description: A table whose turn has run out of time.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
        force:
          description: True times the turn out now, with or without a deadline. Needs a backend key.
          type: [boolean, 'null']
      required: [token]
      additionalProperties: false
    TableLeaveRequest:
      description: A table to leave.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
        level:
          description: 'The bot that plays the seat meanwhile. Default: `normal`.'
          type: [string, 'null']
          enum: [easy, normal, expert, master, null]
      required: [token]
      additionalProperties: false
    TableReturnRequest:
      description: A table to come back to.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
      required: [token]
      additionalProperties: false
    TableRecordRequest:
      description: A guarded table whose game is over.
      type: object
      properties:
        token: {description: The sealed game. Only the service can read it., type: string, maxLength: 65536}
      required: [token]
      additionalProperties: false
    TableRecord:
      description: A table's whole game.
      type: object
      properties:
        record: {$ref: '#/components/schemas/GameRecord'}
      required: [record]
    NewRoomRequest:
      description: A room to open.
      type: object
      properties:
        rules: {$ref: '#/components/schemas/Rules'}
        bots:
          description: The levels of the bots, who fill the seats that the members leave. `[]` is no bots.
          type: [array, 'null']
          maxItems: 9
          items:
            type: string
            enum: [easy, normal, expert, master]
        turn_seconds:
          description: The time for each turn, or 0 for no clock. At first 300.
          type: [integer, 'null']
          minimum: 0
          maximum: 2592000
        away_after:
          description: A seat whose turns time out so many times in a row has left. A room starts with
            2.
          type: [integer, 'null']
          minimum: 1
          maximum: 10
        name:
          description: 'Any text. Show it as text. Default: "Player 1" for seat 0, and so on.'
          type: [string, 'null']
          maxLength: 48
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
    RoomMember:
      description: A person in a room.
      type: object
      properties:
        id: {description: Never given to anyone else in this room., type: integer, minimum: 1, maximum: 2147483647}
        name: {description: Any text. Show it as text., type: string, maxLength: 48}
        here: {description: True if their key reached the room or their seat in the last 40 s., type: boolean}
        host: {description: 'True for the one who now chooses the rules, and starts and ends the games.',
          type: boolean}
        deputy: {description: 'With `host`: true while they stand in for the real host, who is not `here`.',
          type: boolean}
        seat: {description: Their seat in the latest game. Absent for one who is watching., type: integer,
          minimum: 0, maximum: 2147483647}
        away: {description: True while a bot plays their seat in the game under way., type: boolean}
      required: [id, name]
    RoomPlayer:
      description: A `member` or a `bot` to deal in, and how they start.
      type: object
      properties:
        member:
          description: The member's `id`.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        bot:
          description: The bot's level.
          type: [string, 'null']
          enum: [easy, normal, expert, master, null]
        name:
          description: 'A bot''s name. Default: after its seat.'
          type: [string, 'null']
          maxLength: 48
        phase:
          description: Under fixed order, earlier phases count as completed. Under declared order, this
            is the player's first declaration.
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
        completed:
          description: Phases that count as completed.
          type: [array, 'null']
          maxItems: 30
          items: {type: integer, minimum: 1, maximum: 2147483647}
        score:
          description: The points to start with.
          type: [integer, 'null']
          minimum: 0
          maximum: 1000000
    Room:
      description: A room. `rules`, `bots`, `players`, `turn_seconds` and `away_after` are for the next
        game.
      type: object
      properties:
        invite: {description: 'The room''s code. Any letter case is taken, with any spaces or hyphens.',
          type: string, maxLength: 100}
        version: {description: 'Grows with each change of the room, but not with moves or with who is
            here.', type: integer, minimum: 1, maximum: 2147483647}
        members:
          description: In the order of joining, 20 at most. The first is the real host.
          type: array
          items: {$ref: '#/components/schemas/RoomMember'}
        you: {description: The caller's `id`. Absent for a spectator., type: integer, minimum: 1, maximum: 2147483647}
        removed: {description: True if the caller's key is that of a member who was removed., type: boolean}
        closed: {description: 'While true, the room refuses everyone who is no member.', type: boolean}
        paused: {description: 'While true, the game has no deadline. Afterwards the turn gets a fresh
            one.', type: boolean}
        players:
          description: Whom `start` would deal in now, from seat 0.
          type: array
          maxItems: 10
          items: {$ref: '#/components/schemas/RoomPlayer'}
        bots:
          description: The levels of the bots, who fill the seats that the members leave. `[]` is no bots.
          type: array
          maxItems: 9
          items:
            type: string
            enum: [easy, normal, expert, master]
        rules: {$ref: '#/components/schemas/Rules'}
        turn_seconds: {description: 'The time for each turn, or 0 for no clock. At first 300.', type: integer,
          minimum: 0, maximum: 2592000}
        away_after: {description: The turns in a row that time out before a seat has left., type: integer,
          minimum: 1, maximum: 2147483647}
        game: {description: The number of games dealt., type: integer, minimum: 0, maximum: 2147483647}
        under_way: {description: True until the latest game is over., type: boolean}
        expires_at: {description: When the guard forgets it. Any request with a seat's or member's key
            prolongs it., type: string, format: date-time}
        token: {description: 'The newest token of the latest game''s table, for `/v1/tables`.', type: string}
        previous_token: {description: 'The same for the game before it, to see its result and review again.',
          type: string}
      required: [away_after, bots, expires_at, game, invite, members, players, rules, turn_seconds, version]
    RoomUpdate:
      description: The room as it is after the request.
      type: object
      properties:
        room: {$ref: '#/components/schemas/Room'}
      required: [room]
    RoomJoinRequest:
      description: A room to join.
      type: object
      properties:
        invite: {description: 'The room''s code. Any letter case is taken, with any spaces or hyphens.',
          type: string, maxLength: 100}
        name:
          description: 'Any text. Show it as text. Default: "Player 1" for seat 0, and so on.'
          type: [string, 'null']
          maxLength: 48
        seat:
          description: 'A seat of the game under way to take over: a bot''s, or one given up.'
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
      required: [invite]
      additionalProperties: false
    RoomViewRequest:
      description: A room to look at.
      type: object
      properties:
        invite: {description: 'The room''s code. Any letter case is taken, with any spaces or hyphens.',
          type: string, maxLength: 100}
        since:
          description: The `version` that the caller has.
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
        wait:
          description: 'With `since`: the most seconds to wait for a higher `version`.'
          type: [integer, 'null']
          minimum: 1
          maximum: 25
      required: [invite]
      if:
        required: [wait]
        properties:
          wait:
            not: {type: 'null'}
      then:
        required: [since]
        properties:
          since:
            not: {type: 'null'}
      additionalProperties: false
    RoomSetupRequest:
      description: The host's choices. A field that is left out stays as it is.
      type: object
      properties:
        rules: {$ref: '#/components/schemas/Rules'}
        bots:
          description: The levels of the bots, who fill the seats that the members leave. `[]` is no bots.
          type: [array, 'null']
          maxItems: 9
          items:
            type: string
            enum: [easy, normal, expert, master]
        turn_seconds:
          description: The time for each turn, or 0 for no clock. At first 300.
          type: [integer, 'null']
          minimum: 0
          maximum: 2592000
        away_after:
          description: A seat whose turns time out so many times in a row has left. A room starts with
            2.
          type: [integer, 'null']
          minimum: 1
          maximum: 10
        invite: {description: 'The room''s code. Any letter case is taken, with any spaces or hyphens.',
          type: string, maxLength: 100}
        players:
          description: The line-up of the next games, for all to see. It sets `bots`. Whoever joins later
            sits after the last member, and a standing counts for one game. With `[]`, all members play.
          type: [array, 'null']
          maxItems: 10
          items: {$ref: '#/components/schemas/RoomPlayer'}
        closed:
          description: While true, the room refuses everyone who is no member.
          type: [boolean, 'null']
        paused:
          description: While true, the game has no deadline. Afterwards the turn gets a fresh one.
          type: [boolean, 'null']
      required: [invite]
      additionalProperties: false
      dependentSchemas:
        rules:
          properties:
            rules:
              propertyNames:
                enum: [preset, phases, sequence, phase_order, advance, natural_per, skip_limit, hit_on_lay_down_turn,
                  must_discard, final_turns, save_limit, hand_size, max_players, deck, points, max_turns,
                  max_rounds, notation, skip_target, turned_up, wild_swap, extra_melds, share_ties, final_tie]
              properties:
                phases:
                  items:
                    propertyNames:
                      enum: [groups, number, text]
                    properties:
                      groups:
                        items:
                          propertyNames:
                            enum: [kind, size]
                deck:
                  propertyNames:
                    enum: [copies, wilds, skips]
                points:
                  propertyNames:
                    enum: [low, high, skip, wild]
        players:
          properties:
            players:
              items:
                propertyNames:
                  enum: [member, bot, name, phase, completed, score]
    RoomStartRequest:
      description: A game to deal.
      type: object
      properties:
        invite: {description: 'The room''s code. Any letter case is taken, with any spaces or hyphens.',
          type: string, maxLength: 100}
        game: {description: 'The room''s `game`, plus 1.', type: integer, minimum: 1, maximum: 2147483647}
        players:
          description: 'The line-up of this one game. Default: the room''s `players`.'
          type: [array, 'null']
          maxItems: 10
          items: {$ref: '#/components/schemas/RoomPlayer'}
      required: [game, invite]
      additionalProperties: false
      dependentSchemas:
        players:
          properties:
            players:
              items:
                propertyNames:
                  enum: [member, bot, name, phase, completed, score]
    RoomEndRequest:
      description: A game to end.
      type: object
      properties:
        invite: {description: 'The room''s code. Any letter case is taken, with any spaces or hyphens.',
          type: string, maxLength: 100}
        game: {description: The room's `game`., type: integer, minimum: 1, maximum: 2147483647}
      required: [game, invite]
      additionalProperties: false
    RoomLeaveRequest:
      description: A room to leave, or a member to remove from it.
      type: object
      properties:
        invite: {description: 'The room''s code. Any letter case is taken, with any spaces or hyphens.',
          type: string, maxLength: 100}
        member:
          description: 'The `id` of who is to go. Default: the caller.'
          type: [integer, 'null']
          minimum: 1
          maximum: 2147483647
      required: [invite]
      additionalProperties: false
    Health:
      description: The worker is answering.
      type: object
      properties:
        status: {description: Always `ok`., type: string}
        version: {description: The service's version., type: string}
      required: [status, version]
    WebhookMessage:
      description: Word about a table that has a `reference`.
      type: object
      properties:
        type: {description: '`table.turn` or `table.over`. New types may appear.', type: string}
        timestamp: {description: 'When the turn began, or the game ended.', type: string, format: date-time}
        data: {$ref: '#/components/schemas/TableStatus'}
      required: [data, timestamp, type]
  examples:
    invalid_json:
      value: {type: 'about:blank', title: Bad Request, status: 400, code: invalid_json, detail: The body
          is empty.}
    invalid_request:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: invalid_request
        detail: '/phase: Must be a whole number.'
        values: {pointer: /phase}
        errors:
        - {pointer: /phase, detail: Must be a whole number.}
    invalid_api_key:
      value: {type: 'about:blank', title: Unauthorized, status: 401, code: invalid_api_key, detail: Send
          a valid API key in the header X-API-Key.}
    not_found:
      value: {type: 'about:blank', title: Not Found, status: 404, code: not_found, detail: There is no
          such route. /docs lists them all.}
    method_not_allowed:
      value:
        type: about:blank
        title: Method Not Allowed
        status: 405
        code: method_not_allowed
        detail: This route takes POST.
        values: {method: POST}
    request_timeout:
      value: {type: 'about:blank', title: Request Timeout, status: 408, code: request_timeout, detail: The
          body stopped arriving.}
    too_large:
      value:
        type: about:blank
        title: Content Too Large
        status: 413
        code: too_large
        detail: A body may have 1,048,576 bytes at most.
        values: {limit: 1048576}
    unsupported_media_type:
      value: {type: 'about:blank', title: Unsupported Media Type, status: 415, code: unsupported_media_type,
        detail: 'Send the body as JSON, with the header Content-Type: application/json.'}
    headers_too_large:
      value: {type: 'about:blank', title: Request Header Fields Too Large, status: 431, code: headers_too_large,
        detail: The request line or headers are too long.}
    too_many_copies:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: too_many_copies
        detail: R5 appears 3 times, but the deck has 2.
        values: {card: R5, count: 3, limit: 2}
        errors:
        - {pointer: /hands/1, detail: 'R5 appears 3 times, but the deck has 2.'}
    invalid_rules:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_rules
        detail: 'The option phases/5 (phase 6: run of 9) takes 9 cards, but hand_size is 8.'
        values: {option: phases/5, phase: 6, count: 9, limit: 8}
        errors:
        - {pointer: /rules/phases/5, detail: 'The option phases/5 (phase 6: run of 9) takes 9 cards, but
            hand_size is 8.'}
    unknown_phase:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unknown_phase
        detail: 'There is no phase 11: these rules have 10.'
        values: {phase: 11, count: 10}
        errors:
        - {pointer: /phase, detail: 'There is no phase 11: these rules have 10.'}
    unknown_seat:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unknown_seat
        detail: 'There is no seat 2: the seats are 0 to 1.'
        values: {seat: 2, last: 1}
        errors:
        - {pointer: /dealer, detail: 'There is no seat 2: the seats are 0 to 1.'}
    invalid_setup:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_setup
        detail: At least one seat must be a person's.
        errors:
        - {pointer: /players, detail: At least one seat must be a person's.}
    invalid_state:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_state
        detail: 'No game can be so: it holds 1 of R1, but the deck has 2.'
        values: {count: 1, card: R1, limit: 2}
        errors:
        - {pointer: /state, detail: 'No game can be so: it holds 1 of R1, but the deck has 2.'}
    wrong_hand_size:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: wrong_hand_size
        detail: A hand has 10 cards, or 11 before its discard, not 1.
        values: {size: 10, size_after_draw: 11, count: 1}
        errors:
        - {pointer: /hand, detail: 'A hand has 10 cards, or 11 before its discard, not 1.'}
    duplicate_seat:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: duplicate_seat
        detail: Player 1 has two results in one round.
        values: {seat: 0}
        errors:
        - {pointer: /rounds/0/results/1/seat, detail: Player 1 has two results in one round.}
    phase_required:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: phase_required
        detail: 'Say which phase Player 1 laid down: the order is not fixed.'
        values: {seat: 0}
        errors:
        - {pointer: /rounds/0/results/0/phase, detail: 'Say which phase Player 1 laid down: the order
            is not fixed.'}
    invalid_seat_key:
      value: {type: 'about:blank', title: Unauthorized, status: 401, code: invalid_seat_key, detail: 'Send
          your seat''s key as Authorization: Bearer KEY.'}
    not_backend:
      value: {type: 'about:blank', title: Forbidden, status: 403, code: not_backend, detail: 'This needs
          a backend key, in the header X-API-Key.'}
    no_assist:
      value: {type: 'about:blank', title: Forbidden, status: 403, code: no_assist, detail: This table
          gives no hints and no analysis.}
    table_expired:
      value: {type: 'about:blank', title: Conflict, status: 409, code: table_expired, detail: This table
          has expired.}
    stale_token:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: stale_token
        detail: The table has moved on since this token.
        errors:
        - {pointer: /token, detail: The table has moved on since this token.}
        token: AtfmMBtd5wHpFItdNhS9_37vUfGEDrk2R-T3ZuLglBUOK5Ct9z9gYXGrCYdEXcWXKITC6gPy299i8JcCJADCh39HkZKpm1vuDfu24oYqh1bVVg1r-zm9ao7-kl-5AupSE6gviFnGdKW4RloHRXv3BRSKSWbW0bIzVXYwO9WvC62b2gMJzG6HTU5_UMtI3k-B6IMjEH0DCpkYrLykHZQmK-P5jIGvSNiUdZ3UzWoteOsVsbEvL0tXVV-W6Cyo0Nbrr3lIxJd9nZHS3tx61Y3Z9qPFwgEMvM3lb1ESZ_-zbP2ox-FlHSeflF3rz1nny9nYSNR92X0QoqobGzSTrIPYU1nxShuU_RCrhi9ufftAndi1iNreMRlBLrdi_PKc6uPcwk_RI46P5xDaBAQUlhO_WvkbXkRncQtOCousld09Ud4gqgAgCmio3RjTIHhmmHwLlbdXuyDv6jmMTsHgfEnUY83t1c7aZbfg2USgKcWy_qeViaKy6nQ
    too_early:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: too_early
        detail: This turn has 12 s left.
        values: {seconds: 12}
    no_deadline:
      value: {type: 'about:blank', title: Conflict, status: 409, code: no_deadline, detail: Turns at this
          table have no deadline.}
    game_under_way:
      value: {type: 'about:blank', title: Conflict, status: 409, code: game_under_way, detail: The next
          game cannot start before this one is over.}
    no_record:
      value: {type: 'about:blank', title: Conflict, status: 409, code: no_record, detail: 'Not all of
          this table''s moves were kept, so it has no record.'}
    invalid_token:
      value: {type: 'about:blank', title: Unprocessable Content, status: 422, code: invalid_token, detail: 'This
          is no table''s token, or it has been changed or cut short.'}
    unknown_key:
      value: {type: 'about:blank', title: Unprocessable Content, status: 422, code: unknown_key, detail: This
          token was sealed with a key that this service does not have.}
    duplicate_key_hash:
      value: {type: 'about:blank', title: Unprocessable Content, status: 422, code: duplicate_key_hash,
        detail: Two players have the same key.}
    move_not_last:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: move_not_last
        detail: A draw from the deck, or a move that ends your turn, must be the last of its request.
        errors:
        - {pointer: /moves/0, detail: 'A draw from the deck, or a move that ends your turn, must be the
            last of its request.'}
        move_index: 0
    guard_required:
      value: {type: 'about:blank', title: Unprocessable Content, status: 422, code: guard_required, detail: 'This
          needs the guard, and this service has none.'}
    game_over:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_over
        detail: The game is over.
        move_index: 3
        errors:
        - {pointer: /moves/3, detail: The game is over.}
    not_your_turn:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_your_turn
        detail: It is Player 1's turn, not yours.
        values: {seat: 0}
        move_index: 0
        errors:
        - {pointer: /moves/0, detail: 'It is Player 1''s turn, not yours.'}
    wrong_step:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: wrong_step
        detail: 'You have drawn: now lay down, hit or discard.'
        values: {step: play}
        move_index: 1
        errors:
        - {pointer: /moves/1/type, detail: 'You have drawn: now lay down, hit or discard.'}
    card_not_in_hand:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: card_not_in_hand
        detail: You hold no Y3.
        values: {card: Y3, count: 1, held: 0}
        move_index: 0
        errors:
        - {pointer: /moves/0/groups, detail: You hold no Y3.}
    empty_pile:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: empty_pile
        detail: The discard pile is empty.
        move_index: 2
        errors:
        - {pointer: /moves/2/source, detail: The discard pile is empty.}
    cannot_take_skip:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: cannot_take_skip
        detail: A Skip is never taken from the discard pile.
        values: {skip: S}
        move_index: 1
        errors:
        - {pointer: /moves/1/source, detail: A Skip is never taken from the discard pile.}
    card_not_saved:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: card_not_saved
        detail: Your save pile holds no Skip.
        values: {card: S}
        move_index: 3
        errors:
        - {pointer: /moves/3/card, detail: Your save pile holds no Skip.}
    already_laid_down:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: already_laid_down
        detail: You have laid down your phase this round.
        move_index: 1
        errors:
        - {pointer: /moves/1, detail: You have laid down your phase this round.}
    wrong_phase:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: wrong_phase
        detail: Your phase this round is 1, not 2.
        values: {phase: 1, named: 2}
        move_index: 0
        errors:
        - {pointer: /moves/0/phase, detail: 'Your phase this round is 1, not 2.'}
    phase_not_named:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: phase_not_named
        detail: Say which phase you are laying down.
        move_index: 0
        errors:
        - {pointer: /moves/0/phase, detail: Say which phase you are laying down.}
    phase_not_open:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: phase_not_open
        detail: You have completed phase 3.
        values: {phase: 3}
        move_index: 0
        errors:
        - {pointer: /moves/0/phase, detail: You have completed phase 3.}
    invalid_phase:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: invalid_phase
        detail: These cards are not phase 1. The cards must all have the same number.
        values: {phase: 1}
        move_index: 0
        reasons:
        - {code: mixed_numbers, detail: The cards must all have the same number., group: 1}
        errors:
        - {pointer: /moves/0/groups/1, detail: These cards are not phase 1. The cards must all have the
            same number.}
    no_wild_swap:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: no_wild_swap
        detail: Under these rules a Wild stays in its meld.
        values: {wild: W}
        move_index: 0
        errors:
        - {pointer: /moves/0/type, detail: Under these rules a Wild stays in its meld.}
    no_extra_melds:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: no_extra_melds
        detail: Under these rules you lay down your phase and no further melds.
        move_index: 0
        errors:
        - {pointer: /moves/0/type, detail: Under these rules you lay down your phase and no further melds.}
    phase_not_laid:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: phase_not_laid
        detail: Lay down your own phase before you hit.
        move_index: 0
        errors:
        - {pointer: /moves/0, detail: Lay down your own phase before you hit.}
    invalid_meld:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: invalid_meld
        detail: A further meld is a set of 3 or a run of 4, or longer. 4 cards are needed (run of 4),
          not 3.
        values: {needed: 4, count: 3, kind: run}
        move_index: 0
        reasons:
        - code: too_few_cards
          detail: 4 cards are needed (run of 4), not 3.
          group: 0
          values: {needed: 4, count: 3, kind: run}
        errors:
        - {pointer: /moves/0/groups/0, detail: 'A further meld is a set of 3 or a run of 4, or longer.
            4 cards are needed (run of 4), not 3.'}
    unknown_meld:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: unknown_meld
        detail: There is no meld 2.
        values: {meld: 2}
        move_index: 0
        errors:
        - {pointer: /moves/0/meld, detail: There is no meld 2.}
    does_not_fit:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: does_not_fit
        detail: Y11 fits only at the high end of this run.
        values: {card: Y11, end: high}
        move_index: 0
        errors:
        - {pointer: /moves/0/end, detail: Y11 fits only at the high end of this run.}
    end_required:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: end_required
        detail: 'Say at which end the Wild goes: low or high.'
        values: {wild: W}
        move_index: 0
        errors:
        - {pointer: /moves/0/end, detail: 'Say at which end the Wild goes: low or high.'}
    end_not_allowed:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: end_not_allowed
        detail: Only a run has ends.
        move_index: 0
        errors:
        - {pointer: /moves/0/end, detail: Only a run has ends.}
    hit_too_soon:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: hit_too_soon
        detail: Under these rules, hits wait for your next turn.
        move_index: 1
        errors:
        - {pointer: /moves/1, detail: 'Under these rules, hits wait for your next turn.'}
    must_discard:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: must_discard
        detail: Under these rules you must keep a card to discard.
        move_index: 1
        errors:
        - {pointer: /moves/1, detail: Under these rules you must keep a card to discard.}
    target_required:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: target_required
        detail: 'Say whom to skip: Player 2 or Player 3.'
        values: {seats: 1 2}
        move_index: 0
        errors:
        - {pointer: /moves/0/target, detail: 'Say whom to skip: Player 2 or Player 3.'}
    target_not_allowed:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: target_not_allowed
        detail: Only a Skip has a target.
        values: {skip: S}
        move_index: 0
        errors:
        - {pointer: /moves/0/target, detail: Only a Skip has a target.}
    no_save_pile:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: no_save_pile
        detail: These rules have no save pile.
        move_index: 0
        errors:
        - {pointer: /moves/0, detail: These rules have no save pile.}
    already_saved:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: already_saved
        detail: You may save only one card a round.
        move_index: 4
        errors:
        - {pointer: /moves/4, detail: You may save only one card a round.}
    save_pile_full:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: save_pile_full
        detail: Your save pile is full.
        move_index: 0
        errors:
        - {pointer: /moves/0, detail: Your save pile is full.}
    already_resigned:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: already_resigned
        detail: Player 2 has already resigned.
        values: {seat: 1}
        move_index: 1
        errors:
        - {pointer: /moves/1/seat, detail: Player 2 has already resigned.}
    not_host:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_host
        detail: Only the real host may remove a member who is here, or whose seat no bot plays.
        errors:
        - {pointer: /member, detail: 'Only the real host may remove a member who is here, or whose seat
            no bot plays.'}
    room_closed:
      value: {type: 'about:blank', title: Forbidden, status: 403, code: room_closed, detail: This room
          is closed. Ask its host to open it.}
    removed:
      value: {type: 'about:blank', title: Forbidden, status: 403, code: removed, detail: 'You were removed
          from this room, and cannot join it again.'}
    unknown_invite:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: unknown_invite
        detail: No room has this invite. It may be mistyped, or the room has expired.
        errors:
        - {pointer: /invite, detail: 'No room has this invite. It may be mistyped, or the room has expired.'}
    room_full:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: room_full
        detail: 'The room is full: it holds 20 people.'
        values: {limit: 20}
    seat_taken:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: seat_taken
        detail: North still holds this seat.
        values: {seat: 0}
        errors:
        - {pointer: /seat, detail: North still holds this seat.}
    unknown_member:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unknown_member
        detail: The room has never had a member 9.
        values: {member: 9}
        errors:
        - {pointer: /member, detail: The room has never had a member 9.}
    busy:
      value: {type: 'about:blank', title: Too Many Requests, status: 429, code: busy, detail: The referee
          is busy with other long questions. Try again.}
    rate_limited:
      value: {type: 'about:blank', title: Too Many Requests, status: 429, code: rate_limited, detail: Too
          many games have been opened from this address. Try again later.}
    internal_error:
      value: {type: 'about:blank', title: Internal Server Error, status: 500, code: internal_error, detail: The
          referee failed. Please report the request's id.}
    guard_unavailable:
      value: {type: 'about:blank', title: Service Unavailable, status: 503, code: guard_unavailable, detail: The
          table's guard cannot be reached. Try again.}
    guard_full:
      value: {type: 'about:blank', title: Service Unavailable, status: 503, code: guard_full, detail: The
          service has no space for a new table or room. Try again later.}
    unavailable:
      value: {type: 'about:blank', title: Service Unavailable, status: 503, code: unavailable, detail: No
          referee answers. Send the same request again.}
  securitySchemes:
    seatKey: {type: http, scheme: bearer, description: A seat's key at a table.}
    apiKey: {type: apiKey, in: header, name: X-API-Key, description: Needed where the deployment sets
        `PHASE10_API_KEYS`. A backend key goes here too.}
