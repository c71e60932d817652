-- The token of both tables is sample-token.
PRAGMA user_version = 1;
PRAGMA application_id = 1111577166;
BEGIN TRANSACTION;
CREATE TABLE devices (id INTEGER PRIMARY KEY, is_host INTEGER NOT NULL DEFAULT 0);
INSERT INTO "devices" VALUES(1,1);
INSERT INTO "devices" VALUES(2,0);
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT,
        avatar TEXT,
        bot TEXT,
        device INTEGER REFERENCES devices,
        PRIMARY KEY (table_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('bunch',0,'Ann',NULL,NULL,2);
INSERT INTO "seats" VALUES('bunch',1,NULL,NULL,'easy',NULL);
INSERT INTO "seats" VALUES('battle',0,'Ann','cat',NULL,2);
INSERT INTO "seats" VALUES('battle',1,'Bob',NULL,NULL,2);
CREATE TABLE steps (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES('bunch',1,'roll');
INSERT INTO "steps" VALUES('bunch',2,'die red');
INSERT INTO "steps" VALUES('battle',1,'play pig');
INSERT INTO "steps" VALUES('battle',2,'raid 1 pig');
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
    );
INSERT INTO "tables" VALUES('battle',2,'battle','{"format": 1, "game": "battle", "players": 2, "rules": {"barns_to_win": 3, "start_hand": 5, "draws_per_turn": 2, "plays_per_turn": 4, "hand_limit": 7, "blockers": "anyone", "free_blocks": false, "free_pass": false, "deck": {"pig": 6, "cow": 6, "sheep": 6, "goat": 6, "horse": 6, "chicken": 6, "wild": 6, "feed1": 10, "feed2": 5, "feed3": 4, "feed4": 2, "feed5": 2, "feed10": 1, "poach": 10, "take": 10, "dog": 5, "tornado": 5, "raid": 3, "block": 3}}, "position": {"phase": "play", "turn": 0, "plays": 0, "seats": [{"hand": ["pig", "raid"], "feed": [], "herds": {}}, {"hand": ["block"], "feed": [], "herds": {"pig": {"animals": 3, "wilds": 0, "dogs": 0}}}], "draw": {"pig": 2, "cow": 6, "sheep": 6, "goat": 6, "horse": 6, "chicken": 6, "wild": 6, "feed1": 10, "feed2": 5, "feed3": 4, "feed4": 2, "feed5": 2, "feed10": 1, "poach": 10, "take": 10, "dog": 5, "tornado": 5, "raid": 2, "block": 2}, "discard": {}}}',1,0,2,'[0, 0]',0,NULL,1.79819422873265314104e+09);
INSERT INTO "tables" VALUES('bunch',2,'bunch','{"format": 1, "game": "bunch", "players": 2, "rules": {"animal_cards": 2, "lure_cards": 2, "farmer_cards": 4, "dog_cards": 4, "die": ["red", "yellow", "green", "blue", "farmer", "dog"], "starts": ["red", "yellow", "green", "blue", "red", "yellow", "green", "blue"], "strips": [["red", "yellow", "green", "blue", "yellow"], ["yellow", "green", "blue", "red", "green"], ["green", "blue", "red", "yellow", "blue"], ["blue", "red", "yellow", "green", "red"], ["red", "green", "yellow", "red", "blue"], ["yellow", "blue", "green", "yellow", "red"], ["green", "red", "blue", "green", "yellow"], ["blue", "yellow", "red", "blue", "green"]]}, "position": {"phase": "roll", "turn": 0, "paths": {"mouse": ["red", "green", "red", "blue", "green", "yellow"], "pony": ["yellow", "blue", "yellow", "red", "blue", "green"], "frog": ["green", "blue", "red", "yellow", "green", "red"], "pig": ["blue", "yellow", "blue", "green", "yellow", "red"], "cow": ["red", "green", "blue", "red", "yellow", "blue"], "cat": ["yellow", "red", "green", "yellow", "red", "blue"], "duck": ["green", "red", "yellow", "green", "blue", "yellow"], "sheep": ["blue", "yellow", "green", "blue", "red", "green"]}, "at": {"mouse": 0, "pony": 0, "frog": 0, "pig": 0, "cow": 0, "cat": 0, "duck": 0, "sheep": 0}, "deck": {"pony": 2, "cow": 2, "pig": 2, "sheep": 2, "cat": 2, "duck": 2, "frog": 2, "mouse": 2, "lure-pony": 2, "lure-cow": 2, "lure-pig": 2, "lure-sheep": 2, "lure-cat": 2, "lure-duck": 2, "lure-frog": 2, "lure-mouse": 2, "farmer": 4, "dog": 4}}}',0,0,1,'[]',0,NULL,1.79819422875224065776e+09);
CREATE TABLE tokens (hash BLOB PRIMARY KEY, device INTEGER NOT NULL REFERENCES devices) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'0F35D0AE14518B96BD6D3FEC3CA15801FD58C9E048B1CCDEA11A71378F2ACDC9',2);
CREATE INDEX tables_by_owner ON tables (owner);
CREATE INDEX seats_by_device ON seats (device);
COMMIT;
