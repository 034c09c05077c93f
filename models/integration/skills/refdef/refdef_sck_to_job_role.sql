{{ corehub.skill_mapping_table('job_role') }}
