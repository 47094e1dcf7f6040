"""A set phrase is stored as its id, so that each reader has it in their own language."""

SQL = """
    -- A line with a `phrase` has an empty `text`.
    ALTER TABLE chat_lines ADD COLUMN phrase TEXT;
    UPDATE chat_lines SET phrase = CASE text
        WHEN 'Hello!' THEN 'hello'
        WHEN 'Good luck!' THEN 'good_luck'
        WHEN 'Have fun!' THEN 'have_fun'
        WHEN 'Nice move!' THEN 'nice_move'
        WHEN 'Oops!' THEN 'oops'
        WHEN 'Thank you!' THEN 'thank_you'
        WHEN 'Well played!' THEN 'well_played'
        WHEN 'Good game!' THEN 'good_game'
        WHEN 'I have to go.' THEN 'have_to_go'
    END;
    UPDATE chat_lines SET text = '' WHERE phrase IS NOT NULL;
"""
