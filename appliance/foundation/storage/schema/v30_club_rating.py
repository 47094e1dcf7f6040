"""The club rating, from games on wooden boards."""

SQL = """
    -- A `player` is a member's id, or stands for one entry that has no member, such as a guest's.
    -- A seed is kept from the player's first game, so that a later outside rating moves nothing.
    CREATE TABLE club_rating_seeds (
        player {key} PRIMARY KEY,
        rating INTEGER NOT NULL
    ) {clustered};

    -- Two for each game. They follow from the seeds and the tournaments, a moment behind them.
    CREATE TABLE club_rating_lines (
        player {key} NOT NULL,
        game_number INTEGER NOT NULL,
        counted_at BIGINT NOT NULL,
        tournament_id {key} NOT NULL,
        round_number INTEGER NOT NULL,
        board_id INTEGER NOT NULL,
        entrant_id INTEGER NOT NULL,
        half_points INTEGER NOT NULL,
        opponent_rating INTEGER NOT NULL,
        rating_before INTEGER NOT NULL,
        rating_after INTEGER NOT NULL,
        PRIMARY KEY (player, game_number)
    ) {clustered};
    CREATE INDEX club_rating_lines_by_tournament ON club_rating_lines (tournament_id);

    INSERT INTO outbox (job, subject, turn)
    SELECT 'tournaments.rate', 'everything', 0 WHERE EXISTS (SELECT 1 FROM tournaments);
"""
