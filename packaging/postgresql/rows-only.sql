-- Leaves the role `rookhall` able to read and write rows, and no more. Run it in the database `rookhall`.

SELECT EXISTS (SELECT FROM pg_roles WHERE rolname = 'rookhall_owner') AS is_provisioned \gset
\if :is_provisioned
BEGIN;
REASSIGN OWNED BY rookhall TO rookhall_owner;
REVOKE rookhall_owner FROM rookhall;
REVOKE ALL ON DATABASE rookhall FROM PUBLIC;
REVOKE CREATE ON SCHEMA public FROM PUBLIC;
GRANT CONNECT ON DATABASE rookhall TO rookhall;
GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO rookhall;
GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO rookhall;
COMMIT;
\endif
