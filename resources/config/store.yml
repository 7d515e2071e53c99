# Where progress, scores, replays and snapshots are kept. A change here needs a restart.
store:
  # sqlite: the file rampart.db in this folder. mariadb: a MariaDB or MySQL server, which several
  # Minecraft servers can share.
  backend: sqlite
  # The database must exist. Rampart makes its own tables in it, all named rampart_*.
  mariadb:
    host: localhost
    port: 3306
    database: rampart
    user: rampart
    # Keep the quotes.
    password: ""
    # auto: TLS with a verified certificate, except that localhost needs none. verified: there too.
    # unverified: TLS with any certificate. off: no TLS, for a private network or a tunnel.
    tls: auto
    # For a private or self-signed certificate: the PEM file to trust, such as ca.pem in this folder.
    tls_ca: ""
  # How many of the latest recorded games are kept, besides those in a top ten (0 to 100000).
  replays_kept: 200
  # How many inventory snapshots are kept for each player (1 to 100).
  snapshots_kept: 5
  # How long a game waits for /td resume, from when it was begun or last resumed (1 to 3650).
  saved_game_days: 30
