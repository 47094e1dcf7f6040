-- Lets the role `rookhall` make and change tables, until rows-only.sql is run.

-- A database that was made by hand has no separate owner, and is left alone.
SELECT EXISTS (SELECT FROM pg_roles WHERE rolname = 'rookhall_owner') AS is_provisioned \gset
\if :is_provisioned
GRANT rookhall_owner TO rookhall;
\endif
