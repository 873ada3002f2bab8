CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.answers (
    id text NOT NULL,
    person_id text NOT NULL,
    question_id text NOT NULL,
    kind text NOT NULL,
    heading text NOT NULL,
    wording text NOT NULL,
    value text NOT NULL,
    at double precision NOT NULL
);
ALTER TABLE ONLY public.answers ALTER COLUMN value SET STATISTICS 0;
CREATE TABLE public.bests (
    person_id text NOT NULL,
    preset text NOT NULL,
    fair boolean NOT NULL,
    game_id text NOT NULL,
    score double precision NOT NULL,
    finished_at double precision NOT NULL
);
CREATE TABLE public.deals (
    game_id text NOT NULL,
    number integer NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    player_id text NOT NULL,
    mode text NOT NULL,
    rules text NOT NULL,
    fair boolean NOT NULL,
    clues text NOT NULL,
    dealt_at double precision NOT NULL,
    preset text,
    seed bigint,
    request_key text,
    revision bigint NOT NULL,
    status text NOT NULL,
    turn integer NOT NULL,
    safe_moves integer NOT NULL,
    ranked boolean NOT NULL,
    helped boolean NOT NULL,
    resigned boolean NOT NULL,
    paused boolean NOT NULL,
    seconds double precision NOT NULL,
    too_fast boolean NOT NULL,
    running_since double precision,
    three_bv integer,
    score double precision,
    finished_at double precision,
    running_boot text,
    running_elapsed double precision,
    grade text,
    to_beat double precision,
    first_of_day boolean DEFAULT false NOT NULL,
    claim text
);
CREATE TABLE public.log (
    id text NOT NULL,
    at double precision NOT NULL,
    actor text NOT NULL,
    action text NOT NULL
);
CREATE TABLE public.logos (
    name text NOT NULL,
    data bytea NOT NULL
);
CREATE TABLE public.moves (
    game_id text NOT NULL,
    turn integer NOT NULL,
    kind text NOT NULL,
    "row" integer NOT NULL,
    col integer NOT NULL,
    seconds double precision NOT NULL
);
CREATE TABLE public.organiser_sessions (
    token_hash text NOT NULL,
    name_key text NOT NULL,
    expires_at double precision NOT NULL
);
CREATE TABLE public.organisers (
    name_key text NOT NULL,
    name text NOT NULL,
    password_hash text NOT NULL
);
CREATE TABLE public.password_tries (
    id text NOT NULL,
    name_hash text NOT NULL,
    address_hash text NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.people (
    id text NOT NULL,
    email_key text NOT NULL,
    hidden boolean NOT NULL,
    attempts_used integer NOT NULL,
    attempts_granted integer NOT NULL
);
ALTER TABLE ONLY public.people ALTER COLUMN email_key SET STATISTICS 0;
CREATE TABLE public.players (
    id text NOT NULL,
    person_id text,
    first_name text NOT NULL,
    last_name text NOT NULL,
    email text NOT NULL,
    first_key text NOT NULL,
    last_key text NOT NULL,
    joined_at double precision NOT NULL,
    token_hash text,
    kiosk_seen_at double precision
);
ALTER TABLE ONLY public.players ALTER COLUMN first_name SET STATISTICS 0;
ALTER TABLE ONLY public.players ALTER COLUMN last_name SET STATISTICS 0;
ALTER TABLE ONLY public.players ALTER COLUMN email SET STATISTICS 0;
ALTER TABLE ONLY public.players ALTER COLUMN first_key SET STATISTICS 0;
ALTER TABLE ONLY public.players ALTER COLUMN last_key SET STATISTICS 0;
CREATE TABLE public.progress (
    player_id text NOT NULL,
    data text NOT NULL
);
CREATE TABLE public.set_up_links (
    token_hash text NOT NULL
);
CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.withdrawals (
    person_id text NOT NULL,
    email_hash text,
    at double precision NOT NULL
);
ALTER TABLE ONLY public.withdrawals ALTER COLUMN email_hash SET STATISTICS 0;
INSERT INTO public.alembic_version VALUES
	('0003');
INSERT INTO public.answers VALUES
	('0663d23bd8622dd2157f9f6f', '0663d23bd85ebe13e997032a', '0663d23bcae5b01c5f6e24fa', 'tick', 'You may email me', 'You may email me', 'no', 1798604458.5813265),
	('0663d23bd86237b4f1443c8a', '0663d23bd85ebe13e997032a', '0663d23bcbd265c5b977081b', 'text', 'Phone', 'Phone', '0123', 1798604458.5813801),
	('0663d23bd8623b7750d01543', '0663d23bd85ebe13e997032a', '0663d23bcc12ce3f0e4b5dab', 'choice', 'Team', 'Team [Red | Blue]', 'Red', 1798604458.5814013),
	('0663d23bdbedfbfaa02dde7f', '0663d23bdbeae7f2b7b8754c', '0663d23bcae5b01c5f6e24fa', 'tick', 'You may email me', 'You may email me', 'yes', 1798604458.8138494),
	('0663d23bdbee035e88e60199', '0663d23bdbeae7f2b7b8754c', '0663d23bcc12ce3f0e4b5dab', 'choice', 'Team', 'Team [Red | Blue]', 'Blue', 1798604458.8138893),
	('0663d23be7be4b7434bfb267', '0663d23be7ba49add74d8062', '0663d23bcae5b01c5f6e24fa', 'tick', 'You may email me', 'You may email me', 'no', 1798604459.587809),
	('0663d23be7be59e1b30c2e1a', '0663d23be7ba49add74d8062', '0663d23bcc12ce3f0e4b5dab', 'choice', 'Team', 'Team [Red | Blue]', 'Blue', 1798604459.5878596);
INSERT INTO public.bests VALUES
	('0663d23bd85ebe13e997032a', 'mini', true, '0663d23bd88a666fb228e053', 998293.243, 1798604458.783354),
	('0663d23bd85ebe13e997032a', 'beginner', false, '0663d23bdb8e30604dc24c1a', 1, 1798604458.803139),
	('0663d23be7ba49add74d8062', 'mini', true, '0663d23be7df686dc6e1a7ee', 0, 1798604459.6039975);
INSERT INTO public.deals VALUES
	('0663d23bd88a666fb228e053', 0, '{"layout": ["..*..*..", "*.*....*", "........", ".*......", "........", "..**....", "*....*.*", "......*."], "lines": [["row", 0], ["row", 7], ["col", 3]], "start": [7, 2], "grade": "medium"}'),
	('0663d23bdb8e30604dc24c1a', 0, '{"layout": ["......*..", ".........", ".........", ".........", "........*", "*........", "...*.*...", "..**...*.", "*..*....."], "lines": [], "start": [0, 0], "grade": null}'),
	('0663d23bdc2d74c82b3ef107', 0, '{"layout": ["...*......*..***", "..*.**.*........", "................", "..*..*...*......", "..**.*...*..*.*.", ".....*.....*...*", ".....*.....*....", "...*......*.....", "....*...........", "......*..**..*.*", ".........*.*....", "**..*.....*.....", "..*........**...", "....*........*..", "**.....*...*....", "*.**...*........"], "lines": [["row", 3], ["row", 4], ["row", 7], ["row", 12], ["col", 5], ["col", 7], ["col", 11]], "start": [3, 0], "grade": "medium"}'),
	('0663d23be5aaaf42c9b070f2', 0, '{"layout": ["........", "*.......", "......*.", "*.*.....", "......*.", "*.....*.", "...*....", ".*..**.*"], "lines": [["row", 2], ["col", 0]], "start": [2, 4], "grade": "medium"}'),
	('0663d23be7df686dc6e1a7ee', 0, '{"layout": [".....*.*", "...*....", "....*...", "....*...", "***.....", "*...*...", ".......*", "....*..."], "lines": [["row", 2], ["col", 2]], "start": [2, 0], "grade": "medium"}'),
	('0663d23beabd5b98426f2edf', 0, '{"layout": ["......*.", "......*.", ".*....*.", "..*..*..", "..*.....", "...*..*.", "......**", "..*....."], "lines": [["row", 6], ["col", 0], ["col", 3], ["col", 4]], "start": [0, 0], "grade": "medium"}'),
	('0663d23bee47b55c7775eab5', 0, '{"layout": ["..**....*...*..*", ".*....**........", "*.........*..*..", "*.......*.......", ".*........*.*...", "..........*.....", ".*...*..*.*.....", "*..........*...*", "*......*.....*..", "*........*****..", "**.*...........*", ".**.*..*........", "...**...*..*....", "................", "*............*..", "*.*.........*..."], "lines": [["row", 0], ["row", 8], ["col", 6], ["col", 7], ["col", 8], ["col", 10], ["col", 13]], "start": [0, 10], "grade": "medium"}'),
	('0663d23bf97a997be82e8d1f', 0, '{"layout": ["...*......*..***", "..*.**.*........", "................", "..*..*...*......", "..**.*...*..*.*.", ".....*.....*...*", ".....*.....*....", "...*......*.....", "....*...........", "......*..**..*.*", ".........*.*....", "**..*.....*.....", "..*........**...", "....*........*..", "**.....*...*....", "*.**...*........"], "lines": [["row", 3], ["row", 4], ["row", 7], ["row", 12], ["col", 5], ["col", 7], ["col", 11]], "start": [3, 0], "grade": "medium"}'),
	('0663d23bf9c70ae736be9b94', 0, '{"layout": ["...*......*..***", "..*.**.*........", "................", "..*..*...*......", "..**.*...*..*.*.", ".....*.....*...*", ".....*.....*....", "...*......*.....", "....*...........", "......*..**..*.*", ".........*.*....", "**..*.....*.....", "..*........**...", "....*........*..", "**.....*...*....", "*.**...*........"], "lines": [["row", 3], ["row", 4], ["row", 7], ["row", 12], ["col", 5], ["col", 7], ["col", 11]], "start": [3, 0], "grade": "medium"}'),
	('0663d23c04185a7bea8503aa', 0, '{"layout": ["...*....", "........", ".....*..", ".*.*...*", "*..*....", ".*.....*", "*...*...", ".....*.."], "lines": [["row", 1], ["col", 5]], "start": [1, 0], "grade": "medium"}'),
	('0663d23c067798117c200b6c', 0, '{"layout": ["..*......", ".........", ".........", "..*......", ".*.......", ".*...*...", ".*.**..*.", ".....*...", "........."], "lines": [], "start": [0, 0], "grade": null}');
INSERT INTO public.games VALUES
	('0663d23bd88a666fb228e053', '0663d23bd85f399f0e2e3d43', 'preset', '{"rows": 8, "cols": 8, "mines": 12, "flood": "four", "lines": [2, 4], "opening": "any", "on_mine": "end", "lives": 1, "fair": true}', true, 'row 1: 2 2 2
row 8: 6 1
col 4: 5 2', 1798604458.59287, 'mini', NULL, NULL, 201429651573593, 'won', 33, 33, true, false, false, false, 0.19, true, NULL, 27, 998293.243, 1798604458.783354, NULL, NULL, NULL, NULL, false, 'SSVTXP6A'),
	('0663d23bdb8e30604dc24c1a', '0663d23bd85f399f0e2e3d43', 'preset', '{"rows": 9, "cols": 9, "mines": 10, "flood": "eight", "lines": [0, 0], "opening": "safe", "on_mine": "end", "lives": 1, "fair": false}', false, '', 1798604458.7904487, 'beginner', NULL, NULL, 202150331362570, 'lost', 2, 1, true, false, false, false, 0.006, false, NULL, 17, 1, 1798604458.803139, NULL, NULL, NULL, NULL, false, 'RABN0JW6'),
	('0663d23bdc2d74c82b3ef107', '0663d23bdbeb5627fae9079e', 'daily', '{"rows": 16, "cols": 16, "mines": 50, "flood": "four", "lines": [3, 7], "opening": "any", "on_mine": "end", "lives": 1, "fair": true}', true, 'row 4: 2 2 3 6
row 5: 2 1 3 2 1 1
row 8: 3 6 5
row 13: 2 8 3
col 6: 1 1 9
col 8: 1 12
col 12: 5 3 1 1 1', 1798604458.8312204, 'minogram', 20261230, NULL, 271213150780115, 'won', 114, 114, false, false, false, false, 0.613, false, NULL, 96, 994516.613, 1798604459.4440224, NULL, NULL, NULL, NULL, true, '2BQGFPXR'),
	('0663d23be5aaaf42c9b070f2', '0663d23bdbeb5627fae9079e', 'preset', '{"rows": 8, "cols": 8, "mines": 12, "flood": "four", "lines": [2, 4], "opening": "any", "on_mine": "end", "lives": 1, "fair": true}', true, 'row 3: 6 1
col 1: 1 1 1 2', 1798604459.4531038, 'mini', NULL, NULL, 50159844895384, 'playing', 25, 25, true, false, false, false, 0.12506154999999808, false, 1798604459.578165, 28, NULL, NULL, '4fb3ff02394c', 452.400943033, NULL, NULL, false, 'QVD91BMD'),
	('0663d23be7df686dc6e1a7ee', '0663d23be7badf6d0a8d48f4', 'preset', '{"rows": 8, "cols": 8, "mines": 12, "flood": "four", "lines": [2, 4], "opening": "any", "on_mine": "end", "lives": 1, "fair": true}', true, 'row 3: 4 3
col 3: 4 3', 1798604459.5976722, 'mini', NULL, NULL, 22178023327022, 'lost', 1, 0, true, false, false, false, 0.006, false, NULL, 22, 0, 1798604459.6039975, NULL, NULL, NULL, NULL, false, '67QWSW0H'),
	('0663d23beabd5b98426f2edf', '0663d23bea66cd77a2da8788', 'preset', '{"rows": 8, "cols": 8, "mines": 12, "flood": "four", "lines": [2, 4], "opening": "any", "on_mine": "end", "lives": 1, "fair": true}', true, 'row 7: 6
col 1: 8
col 4: 5 2
col 5: 8', 1798604459.7855635, 'mini', NULL, NULL, 17175990068178, 'won', 31, 31, false, false, false, false, 0.203, false, NULL, 28, 998176.701, 1798604459.9883265, NULL, NULL, NULL, NULL, false, '52MWSTVS'),
	('0663d23bee47b55c7775eab5', '0663d23bea66cd77a2da8788', 'daily', '{"rows": 16, "cols": 16, "mines": 50, "flood": "four", "lines": [3, 7], "opening": "any", "on_mine": "end", "lives": 1, "fair": true}', true, 'row 1: 2 4 3 2
row 9: 6 5 2
col 7: 1 14
col 8: 1 6 2 4
col 9: 2 2 5 3
col 11: 2 1 2 6
col 14: 2 5 4 1', 1798604460.017589, 'minogram', 20260131, NULL, 127828920346009, 'won', 119, 119, false, false, false, false, 0.712, false, NULL, 107, 993637.302, 1798604460.7295518, NULL, NULL, NULL, NULL, false, 'T6ZMN7FJ'),
	('0663d23bf97a997be82e8d1f', '0663d23bea66cd77a2da8788', 'daily', '{"rows": 16, "cols": 16, "mines": 50, "flood": "four", "lines": [3, 7], "opening": "any", "on_mine": "end", "lives": 1, "fair": true}', true, 'row 4: 2 2 3 6
row 5: 2 1 3 2 1 1
row 8: 3 6 5
row 13: 2 8 3
col 6: 1 1 9
col 8: 1 12
col 12: 5 3 1 1 1', 1798604460.7515135, 'minogram', 20261230, NULL, 164499101143736, 'lost', 1, 0, false, false, false, false, 0.009, false, NULL, 96, 0, 1798604460.7600274, NULL, NULL, NULL, NULL, true, 'KW6XNJCR'),
	('0663d23bf9c70ae736be9b94', '0663d23bea66cd77a2da8788', 'again', '{"rows": 16, "cols": 16, "mines": 50, "flood": "four", "lines": [3, 7], "opening": "any", "on_mine": "end", "lives": 1, "fair": true}', true, 'row 4: 2 2 3 6
row 5: 2 1 3 2 1 1
row 8: 3 6 5
row 13: 2 8 3
col 6: 1 1 9
col 8: 1 12
col 12: 5 3 1 1 1', 1798604460.7710826, 'minogram', NULL, NULL, 142795264705019, 'won', 114, 114, false, false, false, false, 0.665, false, NULL, 96, 994054.537, 1798604461.435775, NULL, NULL, NULL, NULL, false, 'P01YCDWB'),
	('0663d23c04185a7bea8503aa', '0663d23bea66cd77a2da8788', 'preset', '{"rows": 8, "cols": 8, "mines": 12, "flood": "four", "lines": [2, 4], "opening": "any", "on_mine": "end", "lives": 1, "fair": true}', true, 'row 2: 8
col 6: 2 4', 1798604461.4472587, 'mini', NULL, NULL, 243669701457347, 'playing', 26, 26, false, false, false, true, 0.14679032100002587, false, NULL, 29, NULL, NULL, NULL, NULL, NULL, 0.203, false, 'JMCCJKPY'),
	('0663d23c067798117c200b6c', '0663d23be7badf6d0a8d48f4', 'preset', '{"rows": 9, "cols": 9, "mines": 10, "flood": "eight", "lines": [0, 0], "opening": "safe", "on_mine": "end", "lives": 1, "fair": false}', false, '', 1798604461.6027124, 'beginner', NULL, NULL, 183634595306346, 'won', 28, 28, false, false, false, false, 0.139, false, NULL, 18, 998750.736, 1798604461.7480428, NULL, NULL, NULL, NULL, false, '75T98991');
INSERT INTO public.log VALUES
	('0663d23bcad356926832ff36', 1798604457.6940572, 'Test Organiser', 'Signed in'),
	('0663d23bcbc6adb7ec5a371e', 1798604457.756354, 'Test Organiser', 'Changed the questions'),
	('0663d23bcc0851c3624c792d', 1798604457.7731578, 'Test Organiser', 'Changed the questions'),
	('0663d23bcc4687ec08c1a32e', 1798604457.7890904, 'Test Organiser', 'Changed the questions'),
	('0663d23bd39916a228510a13', 1798604458.268973, 'Test Organiser', 'Exported the people'),
	('0663d23bd3efaa3bc5fdaff0', 1798604458.291138, 'Test Organiser', 'Closed the event'),
	('0663d23bd7cb5bae809e946c', 1798604458.5439901, 'Test Organiser', 'Put the event away in archive.sqlite'),
	('0663d23bd7d89ec099fb3926', 1798604458.5473797, 'Test Organiser', 'Opened the event'),
	('0663d23c0a2a1aa7c45bf6eb', 1798604461.8450427, 'Test Organiser', 'Exported the people'),
	('0663d23c0c350d260cfabe9b', 1798604461.9789357, '(command line)', 'Made a backup');
INSERT INTO public.moves VALUES
	('0663d23bd88a666fb228e053', 0, 'reveal', 0, 0, 0.01242661400004863),
	('0663d23bd88a666fb228e053', 1, 'reveal', 0, 1, 0.021297555000046486),
	('0663d23bd88a666fb228e053', 2, 'reveal', 0, 3, 0.031101679000016702),
	('0663d23bd88a666fb228e053', 3, 'reveal', 0, 4, 0.0406631240000479),
	('0663d23bd88a666fb228e053', 4, 'reveal', 0, 6, 0.0484878290000097),
	('0663d23bd88a666fb228e053', 5, 'reveal', 0, 7, 0.0528540140000473),
	('0663d23bd88a666fb228e053', 6, 'reveal', 1, 1, 0.0587737440000069),
	('0663d23bd88a666fb228e053', 7, 'reveal', 1, 3, 0.06474260700002787),
	('0663d23bd88a666fb228e053', 8, 'reveal', 1, 4, 0.07020383500002936),
	('0663d23bd88a666fb228e053', 9, 'reveal', 1, 5, 0.07548836900002698),
	('0663d23bd88a666fb228e053', 10, 'reveal', 1, 6, 0.08250401300000476),
	('0663d23bd88a666fb228e053', 11, 'reveal', 2, 0, 0.08744533300000512),
	('0663d23bd88a666fb228e053', 12, 'reveal', 2, 1, 0.09283452300002182),
	('0663d23bd88a666fb228e053', 13, 'reveal', 2, 2, 0.09732711600003086),
	('0663d23bd88a666fb228e053', 14, 'reveal', 2, 3, 0.10227627100005066),
	('0663d23bd88a666fb228e053', 15, 'reveal', 2, 4, 0.10756707500001994),
	('0663d23bd88a666fb228e053', 16, 'reveal', 3, 0, 0.11280963100000463),
	('0663d23bd88a666fb228e053', 17, 'reveal', 4, 0, 0.11765796500003489),
	('0663d23bd88a666fb228e053', 18, 'reveal', 4, 1, 0.12260970700003782),
	('0663d23bd88a666fb228e053', 19, 'reveal', 4, 2, 0.12737266000004865),
	('0663d23bd88a666fb228e053', 20, 'reveal', 5, 0, 0.1315591290000384),
	('0663d23bd88a666fb228e053', 21, 'reveal', 5, 1, 0.14498435300004076),
	('0663d23bd88a666fb228e053', 22, 'reveal', 5, 4, 0.1498137530000463),
	('0663d23bd88a666fb228e053', 23, 'reveal', 6, 1, 0.15525561800001242),
	('0663d23bd88a666fb228e053', 24, 'reveal', 6, 2, 0.1596624100000099),
	('0663d23bd88a666fb228e053', 25, 'reveal', 6, 3, 0.164017116000025),
	('0663d23bd88a666fb228e053', 26, 'reveal', 6, 4, 0.16890628900000593),
	('0663d23bd88a666fb228e053', 27, 'reveal', 6, 6, 0.17252697500003933),
	('0663d23bd88a666fb228e053', 28, 'reveal', 7, 0, 0.17604827400003842),
	('0663d23bd88a666fb228e053', 29, 'reveal', 7, 1, 0.17971498600002178),
	('0663d23bd88a666fb228e053', 30, 'reveal', 7, 2, 0.18332460900001024),
	('0663d23bd88a666fb228e053', 31, 'reveal', 7, 5, 0.1870183760000259),
	('0663d23bd88a666fb228e053', 32, 'reveal', 7, 7, 0.1904850930000066),
	('0663d23bdb8e30604dc24c1a', 0, 'reveal', 0, 0, 0),
	('0663d23bdb8e30604dc24c1a', 1, 'reveal', 0, 6, 0.005811547999996947),
	('0663d23bdc2d74c82b3ef107', 0, 'reveal', 0, 0, 0.011096800000018447),
	('0663d23bdc2d74c82b3ef107', 1, 'reveal', 0, 2, 0.017222414999991997),
	('0663d23bdc2d74c82b3ef107', 2, 'reveal', 0, 4, 0.02306500600002437),
	('0663d23bdc2d74c82b3ef107', 3, 'reveal', 0, 5, 0.028192122999996627),
	('0663d23bdc2d74c82b3ef107', 4, 'reveal', 0, 6, 0.033847902999980306),
	('0663d23bdc2d74c82b3ef107', 5, 'reveal', 0, 7, 0.03946199199998546),
	('0663d23bdc2d74c82b3ef107', 6, 'reveal', 0, 8, 0.044779537000010805),
	('0663d23bdc2d74c82b3ef107', 7, 'reveal', 0, 9, 0.05049067099997728),
	('0663d23bdc2d74c82b3ef107', 8, 'reveal', 0, 11, 0.056357455000011214),
	('0663d23bdc2d74c82b3ef107', 9, 'reveal', 0, 12, 0.0612510820000125),
	('0663d23bdc2d74c82b3ef107', 10, 'reveal', 1, 3, 0.06641362499999559),
	('0663d23bdc2d74c82b3ef107', 11, 'reveal', 1, 6, 0.07066113100000848),
	('0663d23bdc2d74c82b3ef107', 12, 'reveal', 1, 8, 0.07456296700001985),
	('0663d23bdc2d74c82b3ef107', 13, 'reveal', 1, 9, 0.07857926700000917),
	('0663d23bdc2d74c82b3ef107', 14, 'reveal', 1, 10, 0.08292078900001343),
	('0663d23bdc2d74c82b3ef107', 15, 'reveal', 1, 11, 0.0870990020000022),
	('0663d23bdc2d74c82b3ef107', 16, 'reveal', 1, 12, 0.09205328199999485),
	('0663d23bdc2d74c82b3ef107', 17, 'reveal', 1, 13, 0.0971301309999717),
	('0663d23bdc2d74c82b3ef107', 18, 'reveal', 1, 14, 0.10214687799998501),
	('0663d23bdc2d74c82b3ef107', 19, 'reveal', 1, 15, 0.10721623099999533),
	('0663d23bdc2d74c82b3ef107', 20, 'reveal', 2, 2, 0.11229287599996951),
	('0663d23bdc2d74c82b3ef107', 21, 'reveal', 2, 3, 0.11716366199999584),
	('0663d23bdc2d74c82b3ef107', 22, 'reveal', 2, 4, 0.12272930400001769),
	('0663d23bdc2d74c82b3ef107', 23, 'reveal', 2, 5, 0.12961936300001753),
	('0663d23bdc2d74c82b3ef107', 24, 'reveal', 2, 6, 0.13630718999996816),
	('0663d23bdc2d74c82b3ef107', 25, 'reveal', 2, 7, 0.1448123330000044),
	('0663d23bdc2d74c82b3ef107', 26, 'reveal', 2, 8, 0.1506929770000056),
	('0663d23bdc2d74c82b3ef107', 27, 'reveal', 2, 9, 0.15719501000000946),
	('0663d23bdc2d74c82b3ef107', 28, 'reveal', 2, 10, 0.16223097799996822),
	('0663d23bdc2d74c82b3ef107', 29, 'reveal', 2, 11, 0.16856058399997664),
	('0663d23bdc2d74c82b3ef107', 30, 'reveal', 3, 3, 0.175434910999968),
	('0663d23bdc2d74c82b3ef107', 31, 'reveal', 3, 4, 0.18073040699999865),
	('0663d23bdc2d74c82b3ef107', 32, 'reveal', 3, 6, 0.18595989699997517),
	('0663d23bdc2d74c82b3ef107', 33, 'reveal', 3, 7, 0.19194464200000994),
	('0663d23bdc2d74c82b3ef107', 34, 'reveal', 3, 10, 0.19789822699999604),
	('0663d23bdc2d74c82b3ef107', 35, 'reveal', 4, 4, 0.2039787369999999),
	('0663d23bdc2d74c82b3ef107', 36, 'reveal', 4, 10, 0.20972320699996772),
	('0663d23bdc2d74c82b3ef107', 37, 'reveal', 4, 11, 0.21558771399998022),
	('0663d23bdc2d74c82b3ef107', 38, 'reveal', 4, 13, 0.22415864300000976),
	('0663d23bdc2d74c82b3ef107', 39, 'reveal', 4, 15, 0.2296155889999909),
	('0663d23bdc2d74c82b3ef107', 40, 'reveal', 5, 2, 0.2340409569999906),
	('0663d23bdc2d74c82b3ef107', 41, 'reveal', 5, 3, 0.2383049489999962),
	('0663d23bdc2d74c82b3ef107', 42, 'reveal', 5, 4, 0.24246002099999941),
	('0663d23bdc2d74c82b3ef107', 43, 'reveal', 5, 9, 0.24667972200001032),
	('0663d23bdc2d74c82b3ef107', 44, 'reveal', 5, 10, 0.25052998699999307),
	('0663d23bdc2d74c82b3ef107', 45, 'reveal', 5, 12, 0.2545271660000026),
	('0663d23bdc2d74c82b3ef107', 46, 'reveal', 5, 13, 0.2586369890000242),
	('0663d23bdc2d74c82b3ef107', 47, 'reveal', 5, 14, 0.26287412699997503),
	('0663d23bdc2d74c82b3ef107', 48, 'reveal', 6, 3, 0.26667934699997886),
	('0663d23bdc2d74c82b3ef107', 49, 'reveal', 6, 4, 0.2703702769999836),
	('0663d23bdc2d74c82b3ef107', 50, 'reveal', 6, 10, 0.27408772299997963),
	('0663d23bdc2d74c82b3ef107', 51, 'reveal', 6, 12, 0.2778705640000112),
	('0663d23bdc2d74c82b3ef107', 52, 'reveal', 6, 13, 0.28255287199999657),
	('0663d23bdc2d74c82b3ef107', 53, 'reveal', 7, 4, 0.28678157600000986),
	('0663d23bdc2d74c82b3ef107', 54, 'reveal', 7, 5, 0.29245515700000624),
	('0663d23bdc2d74c82b3ef107', 55, 'reveal', 7, 11, 0.29775781699999015),
	('0663d23bdc2d74c82b3ef107', 56, 'reveal', 8, 3, 0.3028346620000093),
	('0663d23bdc2d74c82b3ef107', 57, 'reveal', 8, 5, 0.3086998090000179),
	('0663d23bdc2d74c82b3ef107', 58, 'reveal', 8, 6, 0.31458020899998473),
	('0663d23bdc2d74c82b3ef107', 59, 'reveal', 8, 9, 0.32048399199999267),
	('0663d23bdc2d74c82b3ef107', 60, 'reveal', 8, 10, 0.326386221000007),
	('0663d23bdc2d74c82b3ef107', 61, 'reveal', 8, 11, 0.33190041199998177),
	('0663d23bdc2d74c82b3ef107', 62, 'reveal', 8, 12, 0.3370453109999971),
	('0663d23bdc2d74c82b3ef107', 63, 'reveal', 9, 4, 0.342739397999992),
	('0663d23bdc2d74c82b3ef107', 64, 'reveal', 9, 5, 0.3482544130000065),
	('0663d23bdc2d74c82b3ef107', 65, 'reveal', 9, 7, 0.35324138200002153),
	('0663d23bdc2d74c82b3ef107', 66, 'reveal', 9, 8, 0.3585006039999712),
	('0663d23bdc2d74c82b3ef107', 67, 'reveal', 9, 11, 0.3644854149999901),
	('0663d23bdc2d74c82b3ef107', 68, 'reveal', 9, 12, 0.36987897099999145),
	('0663d23bdc2d74c82b3ef107', 69, 'reveal', 9, 14, 0.3746755359999838),
	('0663d23bdc2d74c82b3ef107', 70, 'reveal', 10, 3, 0.3799330800000007),
	('0663d23bdc2d74c82b3ef107', 71, 'reveal', 10, 4, 0.384761879999985),
	('0663d23bdc2d74c82b3ef107', 72, 'reveal', 10, 5, 0.3896096859999716),
	('0663d23bdc2d74c82b3ef107', 73, 'reveal', 10, 6, 0.3956385760000103),
	('0663d23bdc2d74c82b3ef107', 74, 'reveal', 10, 7, 0.4018493969999781),
	('0663d23bdc2d74c82b3ef107', 75, 'reveal', 10, 8, 0.40735143400002016),
	('0663d23bdc2d74c82b3ef107', 76, 'reveal', 10, 10, 0.4132393969999839),
	('0663d23bdc2d74c82b3ef107', 77, 'reveal', 10, 12, 0.41988590699997985),
	('0663d23bdc2d74c82b3ef107', 78, 'reveal', 10, 13, 0.4261295889999701),
	('0663d23bdc2d74c82b3ef107', 79, 'reveal', 10, 14, 0.43234029500001725),
	('0663d23bdc2d74c82b3ef107', 80, 'reveal', 10, 15, 0.4381656630000066),
	('0663d23bdc2d74c82b3ef107', 81, 'reveal', 11, 2, 0.44422780299998976),
	('0663d23bdc2d74c82b3ef107', 82, 'reveal', 11, 3, 0.44967450699999745),
	('0663d23bdc2d74c82b3ef107', 83, 'reveal', 11, 5, 0.4549817270000176),
	('0663d23bdc2d74c82b3ef107', 84, 'reveal', 11, 6, 0.4609022490000143),
	('0663d23bdc2d74c82b3ef107', 85, 'reveal', 11, 9, 0.4656741979999879),
	('0663d23bdc2d74c82b3ef107', 86, 'reveal', 11, 11, 0.47070743299997275),
	('0663d23bdc2d74c82b3ef107', 87, 'reveal', 11, 12, 0.47569437599997855),
	('0663d23bdc2d74c82b3ef107', 88, 'reveal', 11, 13, 0.48109588699998085),
	('0663d23bdc2d74c82b3ef107', 89, 'reveal', 11, 14, 0.4865528720000043),
	('0663d23bdc2d74c82b3ef107', 90, 'reveal', 12, 0, 0.49166913400000567),
	('0663d23bdc2d74c82b3ef107', 91, 'reveal', 12, 1, 0.4966762249999874),
	('0663d23bdc2d74c82b3ef107', 92, 'reveal', 12, 3, 0.5012494869999955),
	('0663d23bdc2d74c82b3ef107', 93, 'reveal', 12, 4, 0.5070689849999894),
	('0663d23bdc2d74c82b3ef107', 94, 'reveal', 12, 10, 0.5127922350000063),
	('0663d23bdc2d74c82b3ef107', 95, 'reveal', 12, 13, 0.518290664999995),
	('0663d23bdc2d74c82b3ef107', 96, 'reveal', 13, 0, 0.5236854099999846),
	('0663d23bdc2d74c82b3ef107', 97, 'reveal', 13, 1, 0.5285012969999912),
	('0663d23bdc2d74c82b3ef107', 98, 'reveal', 13, 2, 0.5332780819999812),
	('0663d23bdc2d74c82b3ef107', 99, 'reveal', 13, 3, 0.53916744899999),
	('0663d23bdc2d74c82b3ef107', 100, 'reveal', 13, 5, 0.5451000140000133),
	('0663d23bdc2d74c82b3ef107', 101, 'reveal', 13, 9, 0.5504589230000079),
	('0663d23bdc2d74c82b3ef107', 102, 'reveal', 13, 11, 0.5556324180000161),
	('0663d23bdc2d74c82b3ef107', 103, 'reveal', 13, 12, 0.5607922240000107),
	('0663d23bdc2d74c82b3ef107', 104, 'reveal', 14, 2, 0.565644796000015),
	('0663d23bdc2d74c82b3ef107', 105, 'reveal', 14, 3, 0.5710616659999914),
	('0663d23bdc2d74c82b3ef107', 106, 'reveal', 14, 4, 0.5754105030000005),
	('0663d23bdc2d74c82b3ef107', 107, 'reveal', 14, 5, 0.5803548249999722),
	('0663d23bdc2d74c82b3ef107', 108, 'reveal', 14, 6, 0.5856138280000209),
	('0663d23bdc2d74c82b3ef107', 109, 'reveal', 14, 12, 0.5916951979999681),
	('0663d23bdc2d74c82b3ef107', 110, 'reveal', 15, 1, 0.5967716850000215),
	('0663d23bdc2d74c82b3ef107', 111, 'reveal', 15, 4, 0.601447195999981),
	('0663d23bdc2d74c82b3ef107', 112, 'reveal', 15, 5, 0.6075633340000195),
	('0663d23bdc2d74c82b3ef107', 113, 'reveal', 15, 11, 0.6128031000000078),
	('0663d23be5aaaf42c9b070f2', 0, 'reveal', 0, 2, 0.00858734500002356),
	('0663d23be5aaaf42c9b070f2', 1, 'reveal', 0, 0, 0.013265345000036177),
	('0663d23be5aaaf42c9b070f2', 2, 'reveal', 2, 0, 0.017725990000030833),
	('0663d23be5aaaf42c9b070f2', 3, 'reveal', 2, 1, 0.022468735000018114),
	('0663d23be5aaaf42c9b070f2', 4, 'reveal', 2, 7, 0.026855193000017152),
	('0663d23be5aaaf42c9b070f2', 5, 'reveal', 3, 1, 0.03140482100002373),
	('0663d23be5aaaf42c9b070f2', 6, 'reveal', 3, 6, 0.03685687800003734),
	('0663d23be5aaaf42c9b070f2', 7, 'reveal', 3, 7, 0.04256967800000666),
	('0663d23be5aaaf42c9b070f2', 8, 'reveal', 4, 0, 0.04709915099999762),
	('0663d23be5aaaf42c9b070f2', 9, 'reveal', 4, 1, 0.051499938000006296),
	('0663d23be5aaaf42c9b070f2', 10, 'reveal', 4, 2, 0.05610717300004353),
	('0663d23be5aaaf42c9b070f2', 11, 'reveal', 4, 7, 0.06079220500004112),
	('0663d23be5aaaf42c9b070f2', 12, 'reveal', 5, 1, 0.0659785870000178),
	('0663d23be5aaaf42c9b070f2', 13, 'reveal', 5, 2, 0.07108149100002947),
	('0663d23be5aaaf42c9b070f2', 14, 'reveal', 5, 3, 0.07599399000002904),
	('0663d23be5aaaf42c9b070f2', 15, 'reveal', 5, 5, 0.07981410700000424),
	('0663d23be5aaaf42c9b070f2', 16, 'reveal', 5, 7, 0.08495555500002183),
	('0663d23be5aaaf42c9b070f2', 17, 'reveal', 6, 0, 0.08989355300002444),
	('0663d23be5aaaf42c9b070f2', 18, 'reveal', 6, 1, 0.09487601700004689),
	('0663d23be5aaaf42c9b070f2', 19, 'reveal', 6, 2, 0.09919823300003827),
	('0663d23be5aaaf42c9b070f2', 20, 'reveal', 6, 4, 0.10423815500001865),
	('0663d23be5aaaf42c9b070f2', 21, 'reveal', 6, 5, 0.10948984700002029),
	('0663d23be5aaaf42c9b070f2', 22, 'reveal', 6, 6, 0.11484465600000249),
	('0663d23be5aaaf42c9b070f2', 23, 'reveal', 6, 7, 0.1201149800000394),
	('0663d23be5aaaf42c9b070f2', 24, 'reveal', 7, 0, 0.12506154999999808),
	('0663d23be7df686dc6e1a7ee', 0, 'reveal', 0, 5, 0.006325177000007898),
	('0663d23beabd5b98426f2edf', 0, 'reveal', 0, 0, 0.022087413000008382),
	('0663d23beabd5b98426f2edf', 1, 'reveal', 0, 7, 0.03447644000004857),
	('0663d23beabd5b98426f2edf', 2, 'reveal', 1, 7, 0.04062749900003837),
	('0663d23beabd5b98426f2edf', 3, 'reveal', 2, 0, 0.04661927800003696),
	('0663d23beabd5b98426f2edf', 4, 'reveal', 2, 2, 0.054041253000036704),
	('0663d23beabd5b98426f2edf', 5, 'reveal', 2, 5, 0.060774572000013904),
	('0663d23beabd5b98426f2edf', 6, 'reveal', 2, 7, 0.06621730800003434),
	('0663d23beabd5b98426f2edf', 7, 'reveal', 3, 0, 0.07212810900000477),
	('0663d23beabd5b98426f2edf', 8, 'reveal', 3, 1, 0.0783215800000221),
	('0663d23beabd5b98426f2edf', 9, 'reveal', 3, 3, 0.08354716300004839),
	('0663d23beabd5b98426f2edf', 10, 'reveal', 3, 4, 0.08967484999999442),
	('0663d23beabd5b98426f2edf', 11, 'reveal', 3, 6, 0.09552166500003523),
	('0663d23beabd5b98426f2edf', 12, 'reveal', 3, 7, 0.10060540400002083),
	('0663d23beabd5b98426f2edf', 13, 'reveal', 4, 0, 0.1062553849999972),
	('0663d23beabd5b98426f2edf', 14, 'reveal', 4, 3, 0.11198289700001851),
	('0663d23beabd5b98426f2edf', 15, 'reveal', 4, 4, 0.11763729099999409),
	('0663d23beabd5b98426f2edf', 16, 'reveal', 4, 5, 0.1237808300000438),
	('0663d23beabd5b98426f2edf', 17, 'reveal', 4, 6, 0.12982111300004817),
	('0663d23beabd5b98426f2edf', 18, 'reveal', 4, 7, 0.13606655300003467),
	('0663d23beabd5b98426f2edf', 19, 'reveal', 5, 2, 0.14237725800001044),
	('0663d23beabd5b98426f2edf', 20, 'reveal', 5, 4, 0.14861914400000842),
	('0663d23beabd5b98426f2edf', 21, 'reveal', 5, 5, 0.15409515700002885),
	('0663d23beabd5b98426f2edf', 22, 'reveal', 5, 7, 0.16000559600001907),
	('0663d23beabd5b98426f2edf', 23, 'reveal', 6, 2, 0.16606820100003006),
	('0663d23beabd5b98426f2edf', 24, 'reveal', 6, 3, 0.17168638500004363),
	('0663d23beabd5b98426f2edf', 25, 'reveal', 6, 4, 0.17772880000001123),
	('0663d23beabd5b98426f2edf', 26, 'reveal', 6, 5, 0.18223436100004164),
	('0663d23beabd5b98426f2edf', 27, 'reveal', 7, 3, 0.187686197000005),
	('0663d23beabd5b98426f2edf', 28, 'reveal', 7, 4, 0.19308296100001598),
	('0663d23beabd5b98426f2edf', 29, 'reveal', 7, 6, 0.1980530860000158),
	('0663d23beabd5b98426f2edf', 30, 'reveal', 7, 7, 0.2027654270000312),
	('0663d23bee47b55c7775eab5', 0, 'reveal', 0, 0, 0.013048052999977244),
	('0663d23bee47b55c7775eab5', 1, 'reveal', 0, 1, 0.018891300999996474),
	('0663d23bee47b55c7775eab5', 2, 'reveal', 0, 4, 0.025716901000009784),
	('0663d23bee47b55c7775eab5', 3, 'reveal', 0, 5, 0.03212176699997826),
	('0663d23bee47b55c7775eab5', 4, 'reveal', 0, 6, 0.03906970100001672),
	('0663d23bee47b55c7775eab5', 5, 'reveal', 0, 7, 0.04596193099996526),
	('0663d23bee47b55c7775eab5', 6, 'reveal', 0, 9, 0.05261222000001453),
	('0663d23bee47b55c7775eab5', 7, 'reveal', 0, 10, 0.0587408069999924),
	('0663d23bee47b55c7775eab5', 8, 'reveal', 0, 13, 0.06635353600000826),
	('0663d23bee47b55c7775eab5', 9, 'reveal', 0, 14, 0.07206698999999617),
	('0663d23bee47b55c7775eab5', 10, 'reveal', 1, 0, 0.07730587800000421),
	('0663d23bee47b55c7775eab5', 11, 'reveal', 1, 2, 0.08312404399998741),
	('0663d23bee47b55c7775eab5', 12, 'reveal', 1, 3, 0.08878854400001046),
	('0663d23bee47b55c7775eab5', 13, 'reveal', 1, 4, 0.09692057899997053),
	('0663d23bee47b55c7775eab5', 14, 'reveal', 1, 5, 0.10283305499996231),
	('0663d23bee47b55c7775eab5', 15, 'reveal', 1, 8, 0.10876674299998967),
	('0663d23bee47b55c7775eab5', 16, 'reveal', 1, 9, 0.11458204399997385),
	('0663d23bee47b55c7775eab5', 17, 'reveal', 1, 11, 0.12071640199997091),
	('0663d23bee47b55c7775eab5', 18, 'reveal', 1, 12, 0.12658227499997565),
	('0663d23bee47b55c7775eab5', 19, 'reveal', 1, 13, 0.13274131099996112),
	('0663d23bee47b55c7775eab5', 20, 'reveal', 1, 14, 0.13832583399999976),
	('0663d23bee47b55c7775eab5', 21, 'reveal', 1, 15, 0.14383982300000753),
	('0663d23bee47b55c7775eab5', 22, 'reveal', 2, 1, 0.14966431599998486),
	('0663d23bee47b55c7775eab5', 23, 'reveal', 2, 2, 0.1554016619999743),
	('0663d23bee47b55c7775eab5', 24, 'reveal', 2, 3, 0.16147390899999436),
	('0663d23bee47b55c7775eab5', 25, 'reveal', 2, 7, 0.16702969900001108),
	('0663d23bee47b55c7775eab5', 26, 'reveal', 2, 8, 0.17299936299997398),
	('0663d23bee47b55c7775eab5', 27, 'reveal', 2, 9, 0.17912523000001102),
	('0663d23bee47b55c7775eab5', 28, 'reveal', 2, 11, 0.18504505800001425),
	('0663d23bee47b55c7775eab5', 29, 'reveal', 2, 12, 0.1912332699999979),
	('0663d23bee47b55c7775eab5', 30, 'reveal', 2, 14, 0.19826430799997752),
	('0663d23bee47b55c7775eab5', 31, 'reveal', 2, 15, 0.20468786899999714),
	('0663d23bee47b55c7775eab5', 32, 'reveal', 3, 1, 0.2101097119999622),
	('0663d23bee47b55c7775eab5', 33, 'reveal', 3, 9, 0.2159646979999934),
	('0663d23bee47b55c7775eab5', 34, 'reveal', 3, 10, 0.2222986520000063),
	('0663d23bee47b55c7775eab5', 35, 'reveal', 3, 11, 0.22854787400001442),
	('0663d23bee47b55c7775eab5', 36, 'reveal', 3, 12, 0.23529580399997485),
	('0663d23bee47b55c7775eab5', 37, 'reveal', 3, 13, 0.24134421200000133),
	('0663d23bee47b55c7775eab5', 38, 'reveal', 4, 0, 0.24675636699998904),
	('0663d23bee47b55c7775eab5', 39, 'reveal', 4, 8, 0.25220142500000975),
	('0663d23bee47b55c7775eab5', 40, 'reveal', 4, 9, 0.25766374900001665),
	('0663d23bee47b55c7775eab5', 41, 'reveal', 4, 11, 0.26402269300001535),
	('0663d23bee47b55c7775eab5', 42, 'reveal', 5, 0, 0.26953765700000076),
	('0663d23bee47b55c7775eab5', 43, 'reveal', 5, 1, 0.27493112899998096),
	('0663d23bee47b55c7775eab5', 44, 'reveal', 5, 7, 0.2809620589999895),
	('0663d23bee47b55c7775eab5', 45, 'reveal', 5, 8, 0.28711735199999566),
	('0663d23bee47b55c7775eab5', 46, 'reveal', 5, 9, 0.29263223499998503),
	('0663d23bee47b55c7775eab5', 47, 'reveal', 5, 11, 0.29825016399996684),
	('0663d23bee47b55c7775eab5', 48, 'reveal', 5, 12, 0.30384130800001685),
	('0663d23bee47b55c7775eab5', 49, 'reveal', 6, 0, 0.30976786200000106),
	('0663d23bee47b55c7775eab5', 50, 'reveal', 6, 6, 0.31578622899996844),
	('0663d23bee47b55c7775eab5', 51, 'reveal', 6, 7, 0.32209022399996456),
	('0663d23bee47b55c7775eab5', 52, 'reveal', 6, 9, 0.328358704999971),
	('0663d23bee47b55c7775eab5', 53, 'reveal', 6, 11, 0.33520428999997876),
	('0663d23bee47b55c7775eab5', 54, 'reveal', 6, 12, 0.34082356799996205),
	('0663d23bee47b55c7775eab5', 55, 'reveal', 6, 13, 0.346810449999964),
	('0663d23bee47b55c7775eab5', 56, 'reveal', 7, 1, 0.3531820289999814),
	('0663d23bee47b55c7775eab5', 57, 'reveal', 7, 6, 0.35900137300001234),
	('0663d23bee47b55c7775eab5', 58, 'reveal', 7, 7, 0.3642189149999808),
	('0663d23bee47b55c7775eab5', 59, 'reveal', 7, 8, 0.36989424699999063),
	('0663d23bee47b55c7775eab5', 60, 'reveal', 7, 9, 0.37606536999999207),
	('0663d23bee47b55c7775eab5', 61, 'reveal', 7, 10, 0.3812902720000011),
	('0663d23bee47b55c7775eab5', 62, 'reveal', 7, 12, 0.3877044139999839),
	('0663d23bee47b55c7775eab5', 63, 'reveal', 7, 14, 0.3934111539999776),
	('0663d23bee47b55c7775eab5', 64, 'reveal', 8, 8, 0.3981725040000015),
	('0663d23bee47b55c7775eab5', 65, 'reveal', 8, 9, 0.40390998300000547),
	('0663d23bee47b55c7775eab5', 66, 'reveal', 8, 10, 0.4096824149999634),
	('0663d23bee47b55c7775eab5', 67, 'reveal', 8, 11, 0.4161155150000013),
	('0663d23bee47b55c7775eab5', 68, 'reveal', 8, 12, 0.42298980199996095),
	('0663d23bee47b55c7775eab5', 69, 'reveal', 8, 14, 0.4296006710000029),
	('0663d23bee47b55c7775eab5', 70, 'reveal', 8, 15, 0.43550854199997957),
	('0663d23bee47b55c7775eab5', 71, 'reveal', 9, 1, 0.4411933689999614),
	('0663d23bee47b55c7775eab5', 72, 'reveal', 9, 7, 0.4477305830000091),
	('0663d23bee47b55c7775eab5', 73, 'reveal', 9, 8, 0.4551757350000116),
	('0663d23bee47b55c7775eab5', 74, 'reveal', 9, 14, 0.46153983699997525),
	('0663d23bee47b55c7775eab5', 75, 'reveal', 9, 15, 0.4679570339999941),
	('0663d23bee47b55c7775eab5', 76, 'reveal', 10, 2, 0.4739890099999684),
	('0663d23bee47b55c7775eab5', 77, 'reveal', 10, 4, 0.4809429679999653),
	('0663d23bee47b55c7775eab5', 78, 'reveal', 10, 6, 0.48626918600001545),
	('0663d23bee47b55c7775eab5', 79, 'reveal', 10, 7, 0.4920501539999691),
	('0663d23bee47b55c7775eab5', 80, 'reveal', 10, 8, 0.49780923999998095),
	('0663d23bee47b55c7775eab5', 81, 'reveal', 10, 9, 0.5039233960000047),
	('0663d23bee47b55c7775eab5', 82, 'reveal', 10, 10, 0.5095082379999667),
	('0663d23bee47b55c7775eab5', 83, 'reveal', 10, 11, 0.5156529359999809),
	('0663d23bee47b55c7775eab5', 84, 'reveal', 10, 12, 0.5210416460000147),
	('0663d23bee47b55c7775eab5', 85, 'reveal', 10, 13, 0.5265971979999904),
	('0663d23bee47b55c7775eab5', 86, 'reveal', 10, 14, 0.5326510369999937),
	('0663d23bee47b55c7775eab5', 87, 'reveal', 11, 0, 0.5376800450000019),
	('0663d23bee47b55c7775eab5', 88, 'reveal', 11, 3, 0.5425670550000063),
	('0663d23bee47b55c7775eab5', 89, 'reveal', 11, 5, 0.548650825999971),
	('0663d23bee47b55c7775eab5', 90, 'reveal', 11, 6, 0.5539096289999748),
	('0663d23bee47b55c7775eab5', 91, 'reveal', 11, 8, 0.5593853059999674),
	('0663d23bee47b55c7775eab5', 92, 'reveal', 11, 9, 0.5651698499999611),
	('0663d23bee47b55c7775eab5', 93, 'reveal', 11, 10, 0.570342992999997),
	('0663d23bee47b55c7775eab5', 94, 'reveal', 11, 11, 0.5763037080000117),
	('0663d23bee47b55c7775eab5', 95, 'reveal', 11, 12, 0.5821474269999953),
	('0663d23bee47b55c7775eab5', 96, 'reveal', 11, 13, 0.5879001719999906),
	('0663d23bee47b55c7775eab5', 97, 'reveal', 12, 0, 0.5945588010000051),
	('0663d23bee47b55c7775eab5', 98, 'reveal', 12, 1, 0.6004505259999746),
	('0663d23bee47b55c7775eab5', 99, 'reveal', 12, 2, 0.6063891539999986),
	('0663d23bee47b55c7775eab5', 100, 'reveal', 12, 5, 0.6119760980000137),
	('0663d23bee47b55c7775eab5', 101, 'reveal', 12, 6, 0.6181534979999697),
	('0663d23bee47b55c7775eab5', 102, 'reveal', 12, 7, 0.6234063200000151),
	('0663d23bee47b55c7775eab5', 103, 'reveal', 12, 9, 0.6285408229999803),
	('0663d23bee47b55c7775eab5', 104, 'reveal', 12, 10, 0.6344419879999919),
	('0663d23bee47b55c7775eab5', 105, 'reveal', 13, 0, 0.6406164790000162),
	('0663d23bee47b55c7775eab5', 106, 'reveal', 13, 1, 0.6465859570000134),
	('0663d23bee47b55c7775eab5', 107, 'reveal', 13, 2, 0.6523739890000115),
	('0663d23bee47b55c7775eab5', 108, 'reveal', 13, 3, 0.6580808420000039),
	('0663d23bee47b55c7775eab5', 109, 'reveal', 13, 4, 0.6633377409999639),
	('0663d23bee47b55c7775eab5', 110, 'reveal', 13, 5, 0.6692108980000171),
	('0663d23bee47b55c7775eab5', 111, 'reveal', 13, 6, 0.6744953709999777),
	('0663d23bee47b55c7775eab5', 112, 'reveal', 13, 11, 0.6804541770000014),
	('0663d23bee47b55c7775eab5', 113, 'reveal', 13, 12, 0.6857708279999883),
	('0663d23bee47b55c7775eab5', 114, 'reveal', 14, 1, 0.6907719650000104),
	('0663d23bee47b55c7775eab5', 115, 'reveal', 14, 2, 0.6963392210000166),
	('0663d23bee47b55c7775eab5', 116, 'reveal', 14, 12, 0.7013205499999913),
	('0663d23bee47b55c7775eab5', 117, 'reveal', 15, 1, 0.706789495999999),
	('0663d23bee47b55c7775eab5', 118, 'reveal', 15, 13, 0.711963030999982),
	('0663d23bf97a997be82e8d1f', 0, 'reveal', 0, 3, 0.008514389000026767),
	('0663d23bf9c70ae736be9b94', 0, 'reveal', 0, 0, 0.008268593000025248),
	('0663d23bf9c70ae736be9b94', 1, 'reveal', 0, 2, 0.015126081999994767),
	('0663d23bf9c70ae736be9b94', 2, 'reveal', 0, 4, 0.02120865000000549),
	('0663d23bf9c70ae736be9b94', 3, 'reveal', 0, 5, 0.027717493000011473),
	('0663d23bf9c70ae736be9b94', 4, 'reveal', 0, 6, 0.03409316700003728),
	('0663d23bf9c70ae736be9b94', 5, 'reveal', 0, 7, 0.0402050650000092),
	('0663d23bf9c70ae736be9b94', 6, 'reveal', 0, 8, 0.04610755999999583),
	('0663d23bf9c70ae736be9b94', 7, 'reveal', 0, 9, 0.05211207400003559),
	('0663d23bf9c70ae736be9b94', 8, 'reveal', 0, 11, 0.05860097100003259),
	('0663d23bf9c70ae736be9b94', 9, 'reveal', 0, 12, 0.06465556400002015),
	('0663d23bf9c70ae736be9b94', 10, 'reveal', 1, 3, 0.07094688500001212),
	('0663d23bf9c70ae736be9b94', 11, 'reveal', 1, 6, 0.07730893500001912),
	('0663d23bf9c70ae736be9b94', 12, 'reveal', 1, 8, 0.0833493620000354),
	('0663d23bf9c70ae736be9b94', 13, 'reveal', 1, 9, 0.08959218100000044),
	('0663d23bf9c70ae736be9b94', 14, 'reveal', 1, 10, 0.09626158500003612),
	('0663d23bf9c70ae736be9b94', 15, 'reveal', 1, 11, 0.10221162499999537),
	('0663d23bf9c70ae736be9b94', 16, 'reveal', 1, 12, 0.10788056000001234),
	('0663d23bf9c70ae736be9b94', 17, 'reveal', 1, 13, 0.11343287300002203),
	('0663d23bf9c70ae736be9b94', 18, 'reveal', 1, 14, 0.11870609499999318),
	('0663d23bf9c70ae736be9b94', 19, 'reveal', 1, 15, 0.12429914800003417),
	('0663d23bf9c70ae736be9b94', 20, 'reveal', 2, 2, 0.12997831300003782),
	('0663d23bf9c70ae736be9b94', 21, 'reveal', 2, 3, 0.13577510200002507),
	('0663d23bf9c70ae736be9b94', 22, 'reveal', 2, 4, 0.14109450800003742),
	('0663d23bf9c70ae736be9b94', 23, 'reveal', 2, 5, 0.14710171600000876),
	('0663d23bf9c70ae736be9b94', 24, 'reveal', 2, 6, 0.15263227000002644),
	('0663d23bf9c70ae736be9b94', 25, 'reveal', 2, 7, 0.1585303379999914),
	('0663d23bf9c70ae736be9b94', 26, 'reveal', 2, 8, 0.1643016699999862),
	('0663d23bf9c70ae736be9b94', 27, 'reveal', 2, 9, 0.17016559699999334),
	('0663d23bf9c70ae736be9b94', 28, 'reveal', 2, 10, 0.17598430800001097),
	('0663d23bf9c70ae736be9b94', 29, 'reveal', 2, 11, 0.1820119820000059),
	('0663d23bf9c70ae736be9b94', 30, 'reveal', 3, 3, 0.18923907100003134),
	('0663d23bf9c70ae736be9b94', 31, 'reveal', 3, 4, 0.19516462699999693),
	('0663d23bf9c70ae736be9b94', 32, 'reveal', 3, 6, 0.20158909200000608),
	('0663d23bf9c70ae736be9b94', 33, 'reveal', 3, 7, 0.2076090140000133),
	('0663d23bf9c70ae736be9b94', 34, 'reveal', 3, 10, 0.21450027000003047),
	('0663d23bf9c70ae736be9b94', 35, 'reveal', 4, 4, 0.22114322800001673),
	('0663d23bf9c70ae736be9b94', 36, 'reveal', 4, 10, 0.22721254499998622),
	('0663d23bf9c70ae736be9b94', 37, 'reveal', 4, 11, 0.23282467900003212),
	('0663d23bf9c70ae736be9b94', 38, 'reveal', 4, 13, 0.2379699770000343),
	('0663d23bf9c70ae736be9b94', 39, 'reveal', 4, 15, 0.24348361700003807),
	('0663d23bf9c70ae736be9b94', 40, 'reveal', 5, 2, 0.24978293899999926),
	('0663d23bf9c70ae736be9b94', 41, 'reveal', 5, 3, 0.2559813920000238),
	('0663d23bf9c70ae736be9b94', 42, 'reveal', 5, 4, 0.2633306459999858),
	('0663d23bf9c70ae736be9b94', 43, 'reveal', 5, 9, 0.27116156300002103),
	('0663d23bf9c70ae736be9b94', 44, 'reveal', 5, 10, 0.2778704639999887),
	('0663d23bf9c70ae736be9b94', 45, 'reveal', 5, 12, 0.28430515600001627),
	('0663d23bf9c70ae736be9b94', 46, 'reveal', 5, 13, 0.2900788389999889),
	('0663d23bf9c70ae736be9b94', 47, 'reveal', 5, 14, 0.29594920700003513),
	('0663d23bf9c70ae736be9b94', 48, 'reveal', 6, 3, 0.30229156600000806),
	('0663d23bf9c70ae736be9b94', 49, 'reveal', 6, 4, 0.3080101959999979),
	('0663d23bf9c70ae736be9b94', 50, 'reveal', 6, 10, 0.31335193500001424),
	('0663d23bf9c70ae736be9b94', 51, 'reveal', 6, 12, 0.3192085090000205),
	('0663d23bf9c70ae736be9b94', 52, 'reveal', 6, 13, 0.3253633049999962),
	('0663d23bf9c70ae736be9b94', 53, 'reveal', 7, 4, 0.3309160489999954),
	('0663d23bf9c70ae736be9b94', 54, 'reveal', 7, 5, 0.33660956300002454),
	('0663d23bf9c70ae736be9b94', 55, 'reveal', 7, 11, 0.3420807180000338),
	('0663d23bf9c70ae736be9b94', 56, 'reveal', 8, 3, 0.34806147800003373),
	('0663d23bf9c70ae736be9b94', 57, 'reveal', 8, 5, 0.3533447049999836),
	('0663d23bf9c70ae736be9b94', 58, 'reveal', 8, 6, 0.35928102100001524),
	('0663d23bf9c70ae736be9b94', 59, 'reveal', 8, 9, 0.3650340540000343),
	('0663d23bf9c70ae736be9b94', 60, 'reveal', 8, 10, 0.37151508800002375),
	('0663d23bf9c70ae736be9b94', 61, 'reveal', 8, 11, 0.37807730200000833),
	('0663d23bf9c70ae736be9b94', 62, 'reveal', 8, 12, 0.3840992110000343),
	('0663d23bf9c70ae736be9b94', 63, 'reveal', 9, 4, 0.3900477189999947),
	('0663d23bf9c70ae736be9b94', 64, 'reveal', 9, 5, 0.3958028250000325),
	('0663d23bf9c70ae736be9b94', 65, 'reveal', 9, 7, 0.4008921310000346),
	('0663d23bf9c70ae736be9b94', 66, 'reveal', 9, 8, 0.40737209600001734),
	('0663d23bf9c70ae736be9b94', 67, 'reveal', 9, 11, 0.4130805419999888),
	('0663d23bf9c70ae736be9b94', 68, 'reveal', 9, 12, 0.4185117300000343),
	('0663d23bf9c70ae736be9b94', 69, 'reveal', 9, 14, 0.4243026830000076),
	('0663d23bf9c70ae736be9b94', 70, 'reveal', 10, 3, 0.42939982900003315),
	('0663d23bf9c70ae736be9b94', 71, 'reveal', 10, 4, 0.4345100980000325),
	('0663d23bf9c70ae736be9b94', 72, 'reveal', 10, 5, 0.4394880799999896),
	('0663d23bf9c70ae736be9b94', 73, 'reveal', 10, 6, 0.44533546200000274),
	('0663d23bf9c70ae736be9b94', 74, 'reveal', 10, 7, 0.4498873630000162),
	('0663d23bf9c70ae736be9b94', 75, 'reveal', 10, 8, 0.45510186199999225),
	('0663d23bf9c70ae736be9b94', 76, 'reveal', 10, 10, 0.4609346590000314),
	('0663d23bf9c70ae736be9b94', 77, 'reveal', 10, 12, 0.46676759500002163),
	('0663d23bf9c70ae736be9b94', 78, 'reveal', 10, 13, 0.4724981030000208),
	('0663d23bf9c70ae736be9b94', 79, 'reveal', 10, 14, 0.477971158999992),
	('0663d23bf9c70ae736be9b94', 80, 'reveal', 10, 15, 0.4838138670000376),
	('0663d23bf9c70ae736be9b94', 81, 'reveal', 11, 2, 0.4889865659999941),
	('0663d23bf9c70ae736be9b94', 82, 'reveal', 11, 3, 0.4943262550000327),
	('0663d23bf9c70ae736be9b94', 83, 'reveal', 11, 5, 0.49961479099999906),
	('0663d23bf9c70ae736be9b94', 84, 'reveal', 11, 6, 0.5051780610000378),
	('0663d23bf9c70ae736be9b94', 85, 'reveal', 11, 9, 0.5117563050000058),
	('0663d23bf9c70ae736be9b94', 86, 'reveal', 11, 11, 0.5175984869999866),
	('0663d23bf9c70ae736be9b94', 87, 'reveal', 11, 12, 0.5233391959999949),
	('0663d23bf9c70ae736be9b94', 88, 'reveal', 11, 13, 0.5281942120000167),
	('0663d23bf9c70ae736be9b94', 89, 'reveal', 11, 14, 0.5338337119999892),
	('0663d23bf9c70ae736be9b94', 90, 'reveal', 12, 0, 0.5390903809999941),
	('0663d23bf9c70ae736be9b94', 91, 'reveal', 12, 1, 0.5445419870000023),
	('0663d23bf9c70ae736be9b94', 92, 'reveal', 12, 3, 0.549840085000028),
	('0663d23bf9c70ae736be9b94', 93, 'reveal', 12, 4, 0.5542272779999848),
	('0663d23bf9c70ae736be9b94', 94, 'reveal', 12, 10, 0.5597197380000125),
	('0663d23bf9c70ae736be9b94', 95, 'reveal', 12, 13, 0.5656896060000349),
	('0663d23bf9c70ae736be9b94', 96, 'reveal', 13, 0, 0.5714343129999975),
	('0663d23bf9c70ae736be9b94', 97, 'reveal', 13, 1, 0.5765293869999937),
	('0663d23bf9c70ae736be9b94', 98, 'reveal', 13, 2, 0.5820936100000154),
	('0663d23bf9c70ae736be9b94', 99, 'reveal', 13, 3, 0.5871834370000215),
	('0663d23bf9c70ae736be9b94', 100, 'reveal', 13, 5, 0.5924125440000125),
	('0663d23bf9c70ae736be9b94', 101, 'reveal', 13, 9, 0.5981195549999825),
	('0663d23bf9c70ae736be9b94', 102, 'reveal', 13, 11, 0.6035209540000324),
	('0663d23bf9c70ae736be9b94', 103, 'reveal', 13, 12, 0.6088049500000352),
	('0663d23bf9c70ae736be9b94', 104, 'reveal', 14, 2, 0.6134125680000011),
	('0663d23bf9c70ae736be9b94', 105, 'reveal', 14, 3, 0.6184135569999967),
	('0663d23bf9c70ae736be9b94', 106, 'reveal', 14, 4, 0.6235702700000161),
	('0663d23bf9c70ae736be9b94', 107, 'reveal', 14, 5, 0.6296414010000149),
	('0663d23bf9c70ae736be9b94', 108, 'reveal', 14, 6, 0.6352548479999882),
	('0663d23bf9c70ae736be9b94', 109, 'reveal', 14, 12, 0.6403216630000088),
	('0663d23bf9c70ae736be9b94', 110, 'reveal', 15, 1, 0.6471853730000134),
	('0663d23bf9c70ae736be9b94', 111, 'reveal', 15, 4, 0.6528966340000011),
	('0663d23bf9c70ae736be9b94', 112, 'reveal', 15, 5, 0.6590738620000138),
	('0663d23bf9c70ae736be9b94', 113, 'reveal', 15, 11, 0.6646925450000367),
	('0663d23c04185a7bea8503aa', 0, 'reveal', 0, 0, 0.008806642000024567),
	('0663d23c04185a7bea8503aa', 1, 'reveal', 0, 5, 0.01503249200004575),
	('0663d23c04185a7bea8503aa', 2, 'reveal', 4, 5, 0.020715960000018185),
	('0663d23c04185a7bea8503aa', 3, 'reveal', 7, 2, 0.026278588000025138),
	('0663d23c04185a7bea8503aa', 4, 'reveal', 7, 7, 0.031173000000023876),
	('0663d23c04185a7bea8503aa', 5, 'reveal', 1, 3, 0.03661620500002982),
	('0663d23c04185a7bea8503aa', 6, 'reveal', 1, 4, 0.042098195000050964),
	('0663d23c04185a7bea8503aa', 7, 'reveal', 2, 2, 0.04707385000000386),
	('0663d23c04185a7bea8503aa', 8, 'reveal', 2, 3, 0.05206033800004661),
	('0663d23c04185a7bea8503aa', 9, 'reveal', 2, 4, 0.05714818700005253),
	('0663d23c04185a7bea8503aa', 10, 'reveal', 2, 6, 0.06237196300003234),
	('0663d23c04185a7bea8503aa', 11, 'reveal', 3, 0, 0.0671540250000362),
	('0663d23c04185a7bea8503aa', 12, 'reveal', 3, 2, 0.07194905700004028),
	('0663d23c04185a7bea8503aa', 13, 'reveal', 3, 4, 0.07686129300003586),
	('0663d23c04185a7bea8503aa', 14, 'reveal', 3, 6, 0.0817653180000093),
	('0663d23c04185a7bea8503aa', 15, 'reveal', 4, 1, 0.08709950200000094),
	('0663d23c04185a7bea8503aa', 16, 'reveal', 4, 2, 0.09200878400002921),
	('0663d23c04185a7bea8503aa', 17, 'reveal', 4, 7, 0.09727525200003129),
	('0663d23c04185a7bea8503aa', 18, 'reveal', 5, 0, 0.10335433900002045),
	('0663d23c04185a7bea8503aa', 19, 'reveal', 5, 2, 0.10992789400000902),
	('0663d23c04185a7bea8503aa', 20, 'reveal', 5, 3, 0.11525823100004118),
	('0663d23c04185a7bea8503aa', 21, 'reveal', 5, 4, 0.1209310890000097),
	('0663d23c04185a7bea8503aa', 22, 'reveal', 5, 6, 0.12576951500000177),
	('0663d23c04185a7bea8503aa', 23, 'reveal', 6, 1, 0.1306016740000473),
	('0663d23c04185a7bea8503aa', 24, 'reveal', 6, 3, 0.1358018710000124),
	('0663d23c04185a7bea8503aa', 25, 'reveal', 6, 5, 0.1404860650000046),
	('0663d23c067798117c200b6c', 0, 'reveal', 0, 0, 0),
	('0663d23c067798117c200b6c', 1, 'reveal', 0, 3, 0.008615356000007068),
	('0663d23c067798117c200b6c', 2, 'reveal', 0, 4, 0.014921223000044392),
	('0663d23c067798117c200b6c', 3, 'reveal', 1, 2, 0.020850400000028912),
	('0663d23c067798117c200b6c', 4, 'reveal', 2, 2, 0.02629567400003907),
	('0663d23c067798117c200b6c', 5, 'reveal', 4, 0, 0.03219202299999324),
	('0663d23c067798117c200b6c', 6, 'reveal', 4, 2, 0.0377352910000468),
	('0663d23c067798117c200b6c', 7, 'reveal', 5, 0, 0.0433318010000221),
	('0663d23c067798117c200b6c', 8, 'reveal', 5, 2, 0.04832618000000366),
	('0663d23c067798117c200b6c', 9, 'reveal', 5, 3, 0.05255112800000461),
	('0663d23c067798117c200b6c', 10, 'reveal', 5, 4, 0.056750182000030236),
	('0663d23c067798117c200b6c', 11, 'reveal', 6, 0, 0.06096277200003897),
	('0663d23c067798117c200b6c', 12, 'reveal', 6, 2, 0.06582327699999269),
	('0663d23c067798117c200b6c', 13, 'reveal', 6, 5, 0.07010951400002341),
	('0663d23c067798117c200b6c', 14, 'reveal', 6, 6, 0.0747919600000273),
	('0663d23c067798117c200b6c', 15, 'reveal', 6, 8, 0.07894637900000134),
	('0663d23c067798117c200b6c', 16, 'reveal', 7, 0, 0.08425495900002034),
	('0663d23c067798117c200b6c', 17, 'reveal', 7, 1, 0.08942007600001034),
	('0663d23c067798117c200b6c', 18, 'reveal', 7, 2, 0.09418118300004608),
	('0663d23c067798117c200b6c', 19, 'reveal', 7, 3, 0.10024679100001777),
	('0663d23c067798117c200b6c', 20, 'reveal', 7, 4, 0.10571288800002776),
	('0663d23c067798117c200b6c', 21, 'reveal', 7, 6, 0.11114606099999946),
	('0663d23c067798117c200b6c', 22, 'reveal', 7, 7, 0.11680659000001015),
	('0663d23c067798117c200b6c', 23, 'reveal', 7, 8, 0.12206129899999496),
	('0663d23c067798117c200b6c', 24, 'reveal', 8, 0, 0.12639987700003985),
	('0663d23c067798117c200b6c', 25, 'reveal', 8, 5, 0.1302207580000072),
	('0663d23c067798117c200b6c', 26, 'reveal', 8, 6, 0.13472108300004493),
	('0663d23c067798117c200b6c', 27, 'reveal', 8, 7, 0.13922605900000917);
INSERT INTO public.organisers VALUES
	('test organiser', 'Test Organiser', '$argon2id$v=19$m=8,t=1,p=1$exYwFnrG9tI$Dznh/A');
INSERT INTO public.people VALUES
	('0663d23bd85ebe13e997032a', 'both@example.com', false, 2, 0),
	('0663d23bdbeae7f2b7b8754c', 'later@example.com', false, 1, 0),
	('0663d23be7ba49add74d8062', 'home@example.com', false, 1, 0);
INSERT INTO public.players VALUES
	('0663d23bd85f399f0e2e3d43', '0663d23bd85ebe13e997032a', 'Test', 'Player', 'both@example.com', 'test', 'player', 1798604458.5818167, 'b73a9b95972a4f8432ec868c627709bae63b1d575349a0fa24bc1c7969f6f837', NULL),
	('0663d23bdbeb5627fae9079e', '0663d23bdbeae7f2b7b8754c', 'Test', 'Player', 'later@example.com', 'test', 'player', 1798604458.814294, '622b45434b390e7b7d2be7f90ebbdd833f52db9332a6de980694fb9afffb4298', NULL),
	('0663d23be7badf6d0a8d48f4', '0663d23be7ba49add74d8062', 'Test', 'Player', 'home@example.com', 'test', 'player', 1798604459.5883179, 'a882ac379e609880bc6846c9377d998c007676212d36924fb49896018f40877c', NULL),
	('0663d23bea66cd77a2da8788', NULL, '', '', '', '', '', 1798604459.7633827, 'f3b929c722bdc32db8b0a81d05b6a9dc91464d3aab87d33ec2a4669b21510139', NULL);
INSERT INTO public.progress VALUES
	('0663d23bd85f399f0e2e3d43', '{"totals": [1, 1, 1, 1, null, null, []], "presets": [["mini", true, [1, 1, 1, 1, 0.19, 142.11, [0.19]]]], "daily": [0, 0, 0, 0]}'),
	('0663d23bdbeb5627fae9079e', '{"totals": [1, 1, 1, 1, null, null, []], "presets": [], "daily": [739980, 739980, 1, 1]}'),
	('0663d23bea66cd77a2da8788', '{"totals": [2, 1, 0, 1, null, null, []], "presets": [["mini", true, [1, 1, 1, 1, 0.203, 137.93, [0.203]]]], "daily": [739980, 739980, 0, 0]}'),
	('0663d23be7badf6d0a8d48f4', '{"totals": [1, 0, 0, 0, null, null, []], "presets": [["mini", true, [1, 0, 0, 0, null, null, []]]], "daily": [0, 0, 0, 0]}');
INSERT INTO public.settings VALUES
	('questions', '[{"id": "0663d23bcae5b01c5f6e24fa", "kind": "tick", "required": false, "wordings": {"": ["You may email me", []]}}, {"id": "0663d23bcbd265c5b977081b", "kind": "text", "required": false, "wordings": {"": ["Phone", []]}}, {"id": "0663d23bcc12ce3f0e4b5dab", "kind": "choice", "required": false, "wordings": {"": ["Team", ["Red", "Blue"]]}}]'),
	('open', 'true'),
	('scrub_due', 'null'),
	('archives', '["archive.sqlite"]');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (person_id, preset, fair);
ALTER TABLE ONLY public.deals
    ADD CONSTRAINT deals_pkey PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.logos
    ADD CONSTRAINT logos_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game_id, turn);
ALTER TABLE ONLY public.organiser_sessions
    ADD CONSTRAINT organiser_sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.organisers
    ADD CONSTRAINT organisers_pkey PRIMARY KEY (name_key);
ALTER TABLE ONLY public.password_tries
    ADD CONSTRAINT password_tries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.set_up_links
    ADD CONSTRAINT set_up_links_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.withdrawals
    ADD CONSTRAINT withdrawals_pkey PRIMARY KEY (person_id);
CREATE INDEX answers_by_person ON public.answers USING btree (person_id);
CREATE INDEX bests_by_game ON public.bests USING btree (game_id);
CREATE INDEX bests_by_rank ON public.bests USING btree (preset, fair, score DESC, finished_at);
CREATE INDEX games_by_claim ON public.games USING btree (claim);
CREATE INDEX games_by_player ON public.games USING btree (player_id, dealt_at);
CREATE INDEX games_by_seed ON public.games USING btree (player_id, seed) WHERE (seed IS NOT NULL);
CREATE INDEX games_live ON public.games USING btree (dealt_at) WHERE (score IS NULL);
CREATE INDEX games_too_fast ON public.games USING btree (finished_at) WHERE (too_fast IS TRUE);
CREATE UNIQUE INDEX people_by_email ON public.people USING btree (email_key);
CREATE INDEX players_at_kiosks ON public.players USING btree (kiosk_seen_at) WHERE (kiosk_seen_at IS NOT NULL);
CREATE INDEX players_by_name ON public.players USING btree (last_key, first_key);
CREATE INDEX players_by_person ON public.players USING btree (person_id);
CREATE UNIQUE INDEX players_by_token ON public.players USING btree (token_hash);
CREATE INDEX withdrawals_by_email ON public.withdrawals USING btree (email_hash);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deals
    ADD CONSTRAINT deals_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.organiser_sessions
    ADD CONSTRAINT organiser_sessions_name_key_fkey FOREIGN KEY (name_key) REFERENCES public.organisers(name_key) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_person_id_fkey FOREIGN KEY (person_id) REFERENCES public.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.progress
    ADD CONSTRAINT progress_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
