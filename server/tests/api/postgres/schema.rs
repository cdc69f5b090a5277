//! The two sets of migrations make one schema.

use std::{collections::BTreeSet, fs};

use pete_shared::protocol::Bank;

use super::*;

const OF_SQLITE: &str = "
    CREATE TEMP VIEW t AS SELECT name FROM sqlite_schema
        WHERE type = 'table' AND name <> '_sqlx_migrations';
    SELECT 'column', t.name, c.cid + 1, c.name,
        CASE c.type WHEN 'INTEGER' THEN 'bigint' WHEN 'BLOB' THEN 'bytea' ELSE lower(c.type) END,
        c.\"notnull\" OR c.pk, c.dflt_value
    FROM t, pragma_table_info(t.name) c;
    SELECT 'unique', t.name, c.name FROM t, pragma_table_info(t.name) c
    WHERE c.pk AND NOT EXISTS (SELECT 1 FROM pragma_index_list(t.name) WHERE origin = 'pk');
    SELECT CASE WHEN i.\"unique\" THEN 'unique' ELSE i.name || ' ' || i.partial END, t.name,
        (SELECT group_concat(name || iif(\"desc\", ' DESC', ''), ',' ORDER BY seqno)
         FROM pragma_index_xinfo(i.name) WHERE key)
    FROM t, pragma_index_list(t.name) i;
    SELECT 'reference', t.name, f.\"from\", f.\"table\", f.on_delete = 'CASCADE'
    FROM t, pragma_foreign_key_list(t.name) f;
    SELECT 'checks', name, (length(sql) - length(replace(sql, 'CHECK (', ''))) / 7
    FROM sqlite_schema WHERE name IN t;
    SELECT 'trigger', tbl_name, name FROM sqlite_schema WHERE type = 'trigger'";

const OF_POSTGRES: &str = "
    CREATE TEMP VIEW t AS SELECT oid AS id, relname AS name FROM pg_class
        WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace
          AND relname <> '_sqlx_migrations';
    SELECT 'column', name, ordinal_position, column_name, data_type, (is_nullable = 'NO')::int,
        replace(column_default, '::text', '')
    FROM t JOIN information_schema.columns ON table_name = name AND table_schema = 'public';
    SELECT CASE WHEN indisunique THEN 'unique'
            ELSE indexrelid::regclass || ' ' || (indpred IS NOT NULL)::int END, name,
        (SELECT string_agg(attname || CASE indoption[n - 1] & 1 WHEN 1 THEN ' DESC' ELSE '' END,
                           ',' ORDER BY n)
         FROM unnest(indkey::int2[]) WITH ORDINALITY k (number, n)
         JOIN pg_attribute ON attrelid = id AND attnum = number)
    FROM t JOIN pg_index ON indrelid = id;
    SELECT 'reference', name, attname, confrelid::regclass, (confdeltype = 'c')::int
    FROM t JOIN pg_constraint ON conrelid = id AND contype = 'f'
    JOIN pg_attribute ON attrelid = id AND attnum = ANY (conkey);
    SELECT 'checks', name, (SELECT COUNT(*) FROM pg_constraint WHERE conrelid = id AND contype = 'c')
    FROM t;
    SELECT 'trigger', name, tgname FROM t JOIN pg_trigger ON tgrelid = id AND NOT tgisinternal";

#[test]
fn each_migration_is_written_for_both_databases() {
    let [sqlite, postgres] = ["sqlite", "postgres"].map(|kind| {
        let files = fs::read_dir(format!("{}/../migrations/{kind}", env!("CARGO_MANIFEST_DIR")));
        files.unwrap().map(|file| file.unwrap().file_name()).collect::<BTreeSet<_>>()
    });
    assert_eq!(sqlite, postgres);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn both_have_the_same_columns_keys_indexes_and_guards() {
    let folder = tempfile::tempdir().unwrap();
    let describe = async |books: Books, sql| -> BTreeSet<Vec<String>> {
        books.place().open(Bank::House).await.unwrap().close().await;
        books.rows(sql).await.into_iter().collect()
    };
    let sqlite = describe(Books::File(folder.path().join("pete.db")), OF_SQLITE).await;
    let postgres = describe(new_database().await, OF_POSTGRES).await;
    assert!(sqlite.len() > 200);
    let only = [sqlite.difference(&postgres), postgres.difference(&sqlite)];
    // PostgreSQL indexes no column that every step changes.
    assert_eq!(
        only.map(|rows| rows.map(|row| row.join(" ")).collect::<Vec<_>>()),
        [
            ["joinable_tables 1 tables game,active_at DESC,id", "live_tables 1 tables wake_at"],
            ["joinable_tables 1 tables game", "live_tables 1 tables created_at"],
        ]
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nodes_that_start_together_migrate_once_and_the_ledger_is_append_only() {
    let books = new_database().await;
    let place = books.place();
    for opened in futures::future::join_all((0..4).map(|_| place.open(Bank::House))).await {
        opened.unwrap();
    }
    let mut connection = books.connect_to_postgres().await;
    for sql in ["UPDATE ledger SET amount = 1", "DELETE FROM ledger", "TRUNCATE ledger"] {
        let refusal = sqlx::raw_sql(sql).execute(&mut connection).await.unwrap_err();
        assert!(refusal.to_string().contains("append-only"), "{refusal}");
    }
}
