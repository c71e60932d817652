-- The tokens are board-token, ann-token, bob-token and cy-token.
PRAGMA user_version = 2;
PRAGMA application_id = 1111577166;
BEGIN TRANSACTION;
CREATE TABLE codes (
        code_hash BLOB PRIMARY KEY,
        key_hash BLOB NOT NULL UNIQUE,
        table_id TEXT REFERENCES tables ON DELETE CASCADE,
        seat INTEGER,
        expires REAL NOT NULL
    ) WITHOUT ROWID;
CREATE TABLE devices (id INTEGER PRIMARY KEY, is_host INTEGER NOT NULL DEFAULT 0, paired REAL, made REAL NOT NULL DEFAULT 0);
INSERT INTO "devices" VALUES(1,1,NULL,0.0);
INSERT INTO "devices" VALUES(2,0,NULL,1.79821087231238126756e+09);
INSERT INTO "devices" VALUES(3,0,NULL,1.79821087232452940943e+09);
INSERT INTO "devices" VALUES(4,0,NULL,1.79821087234693479531e+09);
INSERT INTO "devices" VALUES(5,0,NULL,1.79821087236191940305e+09);
CREATE TABLE members (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        device INTEGER NOT NULL REFERENCES devices,
        board INTEGER NOT NULL,
        PRIMARY KEY (table_id, device)
    ) WITHOUT ROWID;
INSERT INTO "members" VALUES('lobby',3,0);
INSERT INTO "members" VALUES('battle',2,1);
INSERT INTO "members" VALUES('battle',3,0);
INSERT INTO "members" VALUES('battle',4,0);
INSERT INTO "members" VALUES('battle',5,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT,
        avatar TEXT,
        bot TEXT,
        device INTEGER REFERENCES devices, lent INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('lobby',0,'Ann',NULL,NULL,3,0);
INSERT INTO "seats" VALUES('lobby',1,NULL,NULL,NULL,NULL,0);
INSERT INTO "seats" VALUES('battle',0,'Ann','cat',NULL,3,0);
INSERT INTO "seats" VALUES('battle',1,'Bob',NULL,NULL,4,0);
INSERT INTO "seats" VALUES('battle',2,'Cy',NULL,NULL,5,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE steps (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('battle',1,'raid 1 pig');
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        owner INTEGER NOT NULL REFERENCES devices,
        game TEXT NOT NULL,
        start TEXT NOT NULL,
        open_hands INTEGER NOT NULL,
        lesson INTEGER NOT NULL,
        seq INTEGER NOT NULL DEFAULT 0,
        undoable TEXT NOT NULL DEFAULT '[]',
        bot_moves INTEGER NOT NULL DEFAULT 0,
        winners TEXT,
        changed REAL NOT NULL DEFAULT 0
    , started INTEGER NOT NULL DEFAULT 1, wait_for_all INTEGER NOT NULL DEFAULT 0, coach INTEGER NOT NULL DEFAULT 1, asking TEXT, speaker INTEGER, notices TEXT NOT NULL DEFAULT '[]', next_id TEXT);
INSERT INTO "tables" VALUES('battle',2,'battle','{"format": 1, "game": "battle", "players": 3, "rules": {"barns_to_win": 3, "start_hand": 5, "draws_per_turn": 2, "plays_per_turn": 4, "hand_limit": 7, "blockers": "anyone", "free_blocks": false, "free_pass": false, "deck": {"pig": 6, "cow": 6, "sheep": 6, "goat": 6, "horse": 6, "chicken": 6, "wild": 6, "feed1": 10, "feed2": 5, "feed3": 4, "feed4": 2, "feed5": 2, "feed10": 1, "poach": 10, "take": 10, "dog": 5, "tornado": 5, "raid": 3, "block": 3}}, "position": {"phase": "play", "turn": 0, "plays": 0, "seats": [{"hand": ["pig", "raid"], "feed": [], "herds": {}}, {"hand": ["block"], "feed": [], "herds": {"pig": {"animals": 3, "wilds": 0, "dogs": 0}}}, {"hand": ["cow"], "feed": [], "herds": {}}], "draw": {"pig": 2, "cow": 5, "sheep": 6, "goat": 6, "horse": 6, "chicken": 6, "wild": 6, "feed1": 10, "feed2": 5, "feed3": 4, "feed4": 2, "feed5": 2, "feed10": 1, "poach": 10, "take": 10, "dog": 5, "tornado": 5, "raid": 2, "block": 2}, "discard": {}}}',0,0,1,'[]',0,NULL,1.79821087239783120158e+09,1,1,0,'[1, [2], []]',NULL,'[]',NULL);
INSERT INTO "tables" VALUES('lobby',3,'bunch','{"format": 1, "game": "bunch", "players": 2, "rules": {"animal_cards": 2, "lure_cards": 2, "farmer_cards": 4, "dog_cards": 4, "die": ["red", "yellow", "green", "blue", "farmer", "dog"], "starts": ["red", "yellow", "green", "blue", "red", "yellow", "green", "blue"], "strips": [["red", "yellow", "green", "blue", "yellow"], ["yellow", "green", "blue", "red", "green"], ["green", "blue", "red", "yellow", "blue"], ["blue", "red", "yellow", "green", "red"], ["red", "green", "yellow", "red", "blue"], ["yellow", "blue", "green", "yellow", "red"], ["green", "red", "blue", "green", "yellow"], ["blue", "yellow", "red", "blue", "green"]]}, "position": {"phase": "roll", "turn": 0, "paths": {"sheep": ["red", "green", "red", "blue", "green", "yellow"], "cat": ["yellow", "red", "yellow", "green", "blue", "yellow"], "mouse": ["green", "red", "green", "yellow", "red", "blue"], "duck": ["blue", "yellow", "blue", "green", "yellow", "red"], "pony": ["red", "blue", "red", "yellow", "green", "red"], "cow": ["yellow", "green", "blue", "red", "yellow", "blue"], "pig": ["green", "blue", "yellow", "red", "blue", "green"], "frog": ["blue", "yellow", "green", "blue", "red", "green"]}, "at": {"sheep": 0, "cat": 0, "mouse": 0, "duck": 0, "pony": 0, "cow": 0, "pig": 0, "frog": 0}, "deck": {"pony": 2, "cow": 2, "pig": 2, "sheep": 2, "cat": 2, "duck": 2, "frog": 2, "mouse": 2, "lure-pony": 2, "lure-cow": 2, "lure-pig": 2, "lure-sheep": 2, "lure-cat": 2, "lure-duck": 2, "lure-frog": 2, "lure-mouse": 2, "farmer": 4, "dog": 4}}}',0,0,0,'[]',0,NULL,1.79821087240294480327e+09,0,0,1,NULL,NULL,'[]',NULL);
CREATE TABLE tokens (hash BLOB PRIMARY KEY, device INTEGER NOT NULL REFERENCES devices) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'09E6C4F012BBE2C8775AF4941BCE73A5EE06A820E552EE871A4918CCCFE4FD13',2);
INSERT INTO "tokens" VALUES(X'DFA603DFA2EF13EB23A30434D7FEEF5DE20829CB6C5181623C8028A74EAF4971',3);
INSERT INTO "tokens" VALUES(X'97DD3707015DCF069CF73022ED7173B1165DB6EFF24B441CB57FD069A8C4E525',4);
INSERT INTO "tokens" VALUES(X'668C0FC2B32265FBA1FF9F5A960F7B8214C80867445E4F1D934FA9D52B2F4704',5);
CREATE INDEX tables_by_owner ON tables (owner);
CREATE INDEX seats_by_device ON seats (device);
CREATE INDEX tokens_by_device ON tokens (device);
CREATE INDEX members_by_device ON members (device);
CREATE INDEX codes_by_table ON codes (table_id);
CREATE INDEX codes_by_expiry ON codes (expires);
COMMIT;
