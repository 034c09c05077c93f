-- What an upgrade must not change. It names only columns of the public contract, so that every release answers it.
-- A row's time of creation shows that it was kept, and not made again with the same id.
with first_run as (
    select arg_min(RunId, Id) as RunId from SoFlow.Log
)

select 'Source' as "table", row(SourceId, SourceName, CreatedDateTime)::varchar as "row" from Core.Source
union all select 'Location', row(LocationId, City, Country, CreatedDateTime)::varchar from Core.Location
union all select 'Person', row(PersonId, SourceId, SourceRecordId, DeliveryId, SourceLine, CreatedDateTime)::varchar
    from Core.Person
union all select 'Organization', row(OrganizationId, OrganizationName, CreatedDateTime)::varchar from Core.Organization
union all select 'Event', row(EventId, EventName, StartDate, CreatedDateTime)::varchar from Core.Event
union all select 'Role', row(RoleId, RoleName, CreatedDateTime)::varchar from Core.Role
union all select 'Discipline', row(DisciplineId, DisciplineName, CreatedDateTime)::varchar from Core.Discipline
union all select 'Metric', row(MetricId, MetricName, CreatedDateTime)::varchar from Core.Metric
union all select 'Observation', row(ObservationId, ObservationSourceId, PersonId, EventId, CreatedDateTime)::varchar
    from Core.Observation
union all select 'Measure', row(MeasureId, ObservationId, MetricId, CreatedDateTime)::varchar from Core.Measure
union all select 'PersonResolved', row(Id, PersonId, PersonUuid)::varchar from Core.PersonResolved
union all select 'ProgramResolved', row(Id, OrganizationId, OrganizationUuid)::varchar from Core.ProgramResolved
union all select 'PersonUuidRedirect', row(OldPersonUuid, PersonUuid)::varchar from Core.PersonUuidRedirect

union all select 'RefDefRelease', row(id, releaseName, origin, validFrom, validTo, importedAt)::varchar
    from RefDef.RefDefRelease
union all select 'SCKSnapshot', row(id, sckId, refDefReleaseId, revision, changeType, attrHash, createdAt)::varchar
    from RefDef.SCKSnapshot
union all select 'SCKToJobRole', row(id, sckSnapshotId, targetId, relation)::varchar from RefDef.SCKToJobRole
union all select 'SCKToPerson', row(id, sckSnapshotId, targetId, relation)::varchar from RefDef.SCKToPerson
union all select 'FeedCoverageRevision', row(id, source_feed, data_kind, revision, complete_until, created_at)::varchar
    from Datahub.FeedCoverageRevision where computed_in in (from first_run)

union all select 'diffusion_ref', row(diffusion_id, diffusion_name, kind)::varchar from Datahub.diffusion_ref
union all select 'diffusion_crt', row(diffusion_id_seq, diffusion_id, file_name, sha256, status, rows_loaded)::varchar
    from Datahub.diffusion_crt
union all select 'row_problem', row(diffusion_id_seq, line, column_name, outcome)::varchar from Datahub.row_problem
union all select 'integration_crt', row(integration_id_seq, integration_id, table_name, row_count, status)::varchar
    from Datahub.integration_crt where AssetId in (select AssetId from SoFlow.Log semi join first_run using (RunId))
union all select 'Log', row(Id, AssetId, Name, StartDateTime, Status)::varchar
    from SoFlow.Log semi join first_run using (RunId)
order by all
