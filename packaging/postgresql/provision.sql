-- Run as a superuser, then run rows-only.sql in the new database. Both are safe to run again.
-- No role has a password: `rookhall` logs in by peer authentication, and nobody logs in as the owner.

SELECT 'CREATE ROLE rookhall_owner NOLOGIN'
WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'rookhall_owner') \gexec

SELECT 'CREATE ROLE rookhall LOGIN'
WHERE NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'rookhall') \gexec

SELECT $$CREATE DATABASE rookhall OWNER rookhall_owner TEMPLATE template0 ENCODING 'UTF8' LOCALE 'C'$$
WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = 'rookhall') \gexec
